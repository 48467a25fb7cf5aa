import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Form, FormError } from './form.tsx';
import { useUiTexts } from './texts.ts';

interface Props {
  title: string;
  lead: string;
  /** The dialog closes once it has succeeded. */
  saving: { isPending: boolean; isSuccess: boolean; error: Error | null };
  onSubmit: () => void;
  onClose: () => void;
  /** A further button. */
  aside?: ReactNode;
  /** See `Dialog`. */
  choice?: ReactNode;
  children: ReactNode;
}

export function FormDialog({ saving, onSubmit, aside, children, ...dialog }: Props) {
  const texts = useUiTexts();
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>('.input:enabled')?.focus(), []);
  useEffect(() => {
    if (saving.isSuccess) form.current?.closest('dialog')?.close();
  }, [saving.isSuccess]);
  const action = (
    <>
      {aside}
      <Button variant="primary" type="submit" form={id} busy={saving.isPending}>
        {texts.save}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} action={action}>
      <Form id={id} ref={form} className="stack" onSubmit={onSubmit}>
        <FormError error={saving.error} />
        {children}
      </Form>
    </Dialog>
  );
}
