import { Inbox } from 'lucide-react';
import { LIMITS } from '#schema/limits.ts';
import { ChooseFiles } from './choose-files.tsx';
import './intake.css';
import { useTexts } from './texts.ts';

/** The invitation to drop files. `DropAnywhere` is what catches them. */
export function DropZone() {
  const texts = useTexts();
  return (
    <div className="drop-zone">
      <span className="emblem" data-tone="accent">
        <Inbox />
      </span>
      <div className="stack tight">
        <h2>{matchMedia('(pointer: coarse)').matches ? texts.dropTitleTouch : texts.dropTitle}</h2>
        <p className="small soft">{texts.dropHint(LIMITS.fileBytes / 2 ** 20)}</p>
      </div>
      <ChooseFiles />
    </div>
  );
}
