import type { ReactNode } from 'react';
import { chosenLanguage, useLanguage } from '../preferences/index.ts';
import { Brand, Button, ErrorNotice, Form, useWindowTitle } from '../ui/index.ts';
import './entrance.css';
import type { useEnter } from './session.ts';
import { useTexts } from './texts.ts';

interface Props {
  title: string;
  lead: string;
  submitLabel: string;
  enter: ReturnType<typeof useEnter>;
  children: ReactNode;
}

/** The sheet that both set-up and sign-in are written on. */
export function Entrance({ title, lead, submitLabel, enter, children }: Props) {
  const texts = useTexts();
  const other = useLanguage() === 'de' ? 'en' : 'de';
  useWindowTitle(title);
  return (
    <main className="entrance">
      <Brand />
      <Form className="entrance-sheet card stack" onSubmit={enter.mutate}>
        <div className="stack tight">
          <h1>{title}</h1>
          <p className="soft">{lead}</p>
        </div>
        {children}
        <ErrorNotice error={enter.error} />
        <Button type="submit" variant="primary" busy={enter.isPending}>
          {submitLabel}
        </Button>
      </Form>
      <div className="entrance-foot small soft">
        <p>{texts.promise}</p>
        <Button variant="quiet" small lang={other} onClick={() => chosenLanguage.set(other)}>
          {texts.otherLanguage}
        </Button>
      </div>
    </main>
  );
}
