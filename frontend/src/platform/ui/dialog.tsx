import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { Button, IconButton } from './button.tsx';
import { useUiTexts } from './texts.ts';

interface Props {
  title: string;
  lead: string;
  /** The button that does what the dialog is for. With none left, there is nothing to cancel. */
  action: ReactNode;
  /** A choice that bears on the action. It stays in view with it, however long the content is. */
  choice?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Returns the focus to what opened the dialog. The browser does so for one that is closed, but not for one that is
 * removed.
 */
function useFocusReturn(): void {
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    },
    [opener],
  );
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, lead, action, choice, onClose, children }: Props) {
  const texts = useUiTexts();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useFocusReturn();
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
      {choice}
      <div className="row end">
        <Button variant="quiet" onClick={close}>
          {action ? texts.cancel : texts.close}
        </Button>
        {action}
      </div>
    </dialog>
  );
}
