import { Plus } from 'lucide-react';
import { useRef } from 'react';
import { Button } from '../ui/index.ts';
import { useTexts } from './texts.ts';
import { addUploads } from './uploads.ts';

export function ChooseFiles({ brief = false }: { brief?: boolean }) {
  const texts = useTexts();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="primary" icon={Plus} onClick={() => input.current?.click()}>
        {brief ? texts.add : texts.choose}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          addUploads([...(currentTarget.files ?? [])]);
          // Otherwise choosing the same file again would not count as a change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
