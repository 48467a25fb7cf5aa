import { ArrowRight, Check } from 'lucide-react';
import { useId } from 'react';
import type { Document } from '#schema/documents.ts';
import type { Question, Review } from '#schema/review.ts';
import { FIELDS } from '#schema/vocabulary.ts';
import { useShowValue } from '../documents/index.ts';
import { useLanguage } from '../preferences/index.ts';
import { Badge, Button, FormError, useShortcuts } from '../ui/index.ts';
import { cardFocus, ignoreHeldEnter } from './card-focus.ts';
import { useSteps } from './queries.ts';
import { useTexts } from './texts.ts';

export function Summary({ review: { document, questions }, onFinished }: { review: Review; onFinished: () => void }) {
  const texts = useTexts();
  const headingId = useId();
  const steps = useSteps(document.id, (step) => step.do !== 'go-to' && onFinished());
  const open = questions.filter(({ is_answered }) => !is_answered).length;
  // Enter never turns a skipped guess into a confirmed value.
  const goOn = () => steps.take({ do: open > 0 ? 'put-off' : 'approve' });
  const change = ({ id }: Question) => steps.take({ do: 'go-to', question: id });
  useShortcuts({ enter: goOn, ...Object.fromEntries(questions.map((one, index) => [index + 1, () => change(one)])) });
  const closing = questions.length > 0 ? texts.summaryText : texts.noQuestions;

  return (
    <section className="question-card card stack" aria-labelledby={headingId} onKeyDownCapture={ignoreHeldEnter}>
      <div className="stack tight">
        <h2 id={headingId}>{texts.summary}</h2>
        <p className="small soft">{open > 0 ? texts.stillOpen(open) : closing}</p>
      </div>
      <ul className="divided">
        {questions.map((question, index) => (
          <li key={question.id} className="summary-answer">
            <Answered document={document} question={question} id={`${headingId}-${index}`} />
            <Button variant="quiet" small aria-describedby={`${headingId}-${index}`} onClick={() => change(question)}>
              {question.is_answered ? texts.change : texts.answer}
              <kbd aria-hidden>{index + 1}</kbd>
            </Button>
          </li>
        ))}
      </ul>
      <FormError error={steps.error} />
      <div className="row end">
        {open > 0 && (
          <Button variant="quiet" onClick={() => steps.take({ do: 'approve' })}>
            {texts.approveAnyway}
          </Button>
        )}
        <Button
          ref={cardFocus}
          variant="primary"
          icon={open > 0 ? ArrowRight : Check}
          busy={steps.isPending}
          onClick={goOn}
        >
          {open > 0 ? texts.leaveOpen : texts.approve}
        </Button>
      </div>
    </section>
  );
}

function Answered({ document, question, id }: { document: Document; question: Question; id: string }) {
  const texts = useTexts();
  const language = useLanguage();
  const show = useShowValue(document);
  return (
    <dl id={id} className="grow stack tight">
      {question.fields_affected.map((field) => {
        const value = document.fields[field]?.value;
        const shown = value === undefined ? undefined : show(field, value);
        return (
          <div key={field}>
            <dt className="small soft">{FIELDS[field].label[language]}</dt>
            <dd className="row figures">
              {question.is_answered ? (
                <strong>{shown ?? texts.none}</strong>
              ) : (
                shown && <span className="unsure">{shown}</span>
              )}
              {!question.is_answered && <Badge tone="doubt">{texts.skipped}</Badge>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
