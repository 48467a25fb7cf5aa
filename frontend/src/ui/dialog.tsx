import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button, IconButton } from './button.tsx';
import { useUiTexts } from './texts.ts';

interface Props {
  title: string;
  lead: string;
  /** The button that does what the dialog is for. */
  action: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, lead, action, onClose, children }: Props) {
  const texts = useUiTexts();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Closing through the element hands the focus back to where it came from.
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} className="dialog card" aria-labelledby={id} onClose={onClose}>
      <div>
        <div className="heading-row">
          <h2 id={id} className="grow">
            {title}
          </h2>
          <IconButton icon={X} label={texts.close} onClick={close} />
        </div>
        <p className="soft">{lead}</p>
      </div>
      <div className="dialog-body stack">{children}</div>
      <div className="row end">
        <Button variant="quiet" onClick={close}>
          {texts.cancel}
        </Button>
        {action}
      </div>
    </dialog>
  );
}
