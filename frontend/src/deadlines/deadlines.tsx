import { useMutation, useQuery } from '@tanstack/react-query';
import { CalendarClock } from 'lucide-react';
import type { Deadline } from '#schema/deadlines.ts';
import type { Document } from '#schema/documents.ts';
import type { List } from '#schema/lists.ts';
import type { Evidence } from '#schema/pages.ts';
import { showDate } from '#schema/show-value.ts';
import type { Item } from '#schema/tasks.ts';
import { useMayWrite } from '../accounts/index.ts';
import { refreshDocuments, ReplyLink } from '../documents/index.ts';
import { api, withQuery } from '../http/index.ts';
import { useLanguage } from '../preferences/index.ts';
import { Badge, Disclosure, toastError } from '../ui/index.ts';
import './deadlines.css';
import { GiroCode } from './giro-code.tsx';
import { useTexts } from './texts.ts';

interface Props {
  document: Document;
  onShow: (spot: Evidence) => void;
}

export function Deadlines({ document, onShow }: Props) {
  const texts = useTexts();
  const { id, deadlines } = document;
  const { data: tasks } = useQuery({
    queryKey: ['items', 'of', id, deadlines.map(({ key }) => key)],
    queryFn: ({ signal }) => api.get<List<Item>>(withQuery('/api/tasks', { document_id: id, limit: 200 }), signal),
    enabled: deadlines.length > 0,
  });
  return (
    <>
      {deadlines.length > 0 && (
        <section className="stack tight">
          <h2 className="panel-heading">{texts.deadlines}</h2>
          {deadlines.map((deadline) => (
            <DeadlineCard
              key={deadline.key}
              documentId={id}
              deadline={deadline}
              task={tasks?.items.find((task) => task.deadline?.key === deadline.key)}
              onShow={onShow}
            />
          ))}
        </section>
      )}
      {document.fields.iban && <GiroCode document={document} />}
    </>
  );
}

interface CardProps extends Pick<Props, 'onShow'> {
  documentId: string;
  deadline: Deadline;
  task?: Item;
}

function DeadlineCard({ documentId, deadline, task, onShow }: CardProps) {
  const texts = useTexts();
  const language = useLanguage();
  const tick = useMutation({
    mutationFn: (done: boolean) => api.patch(`/api/tasks/${task?.id}`, { done }),
    onSuccess: refreshDocuments,
    onError: toastError,
  });
  const mayWrite = useMayWrite();
  const isDone = tick.isPending ? tick.variables : Boolean(task?.done_at);
  return (
    <div className="deadline" data-done={isDone || undefined}>
      <div className="deadline-head">
        {task ? (
          <input
            type="checkbox"
            aria-label={texts.done(deadline.title)}
            checked={isDone}
            disabled={!mayWrite}
            onChange={({ target }) => tick.mutate(target.checked)}
          />
        ) : (
          <CalendarClock />
        )}
        <span className="grow">{deadline.title}</span>
        <time className="figures" dateTime={deadline.date}>
          {showDate(deadline.date, language)}
        </time>
      </div>
      {deadline.is_unsure && <Badge tone="doubt">{texts.earliest}</Badge>}
      {!isDone && <ReplyLink className="button small" documentId={documentId} deadline={deadline} />}
      <Disclosure title={texts.calculation}>
        <div className="stack tight small">
          {deadline.evidence.map((spot) => (
            <button
              key={`${spot.page} ${spot.start}`}
              type="button"
              className="deadline-quote"
              title={texts.showSentence}
              onClick={() => onShow(spot)}
            >
              {spot.text}
            </button>
          ))}
          <ol className="deadline-steps figures">
            {deadline.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <p className="soft">{texts.noAdvice}</p>
        </div>
      </Disclosure>
    </div>
  );
}
