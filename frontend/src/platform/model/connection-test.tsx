import { useMutation } from '@tanstack/react-query';
import type { ModelChoice, ModelTest } from '#schema/platform/model.ts';
import { useLanguage } from '../../language/index.ts';
import { api } from '../http/index.ts';
import { ErrorNotice, Notice } from '../ui/index.ts';
import { useTexts } from './texts.ts';
import './connection-test.css';

/** Tries a model: the one given, or else the one that is set. */
export const useConnectionTest = () =>
  useMutation({ mutationFn: (choice?: ModelChoice) => api.post('/api/model/test', { body: { choice } }) });

type Task = ModelTest['checks'][number]['tasks'][number];

/** The share of the tasks from which a model is worth using. */
const USABLE = 2 / 3;

export function TestResult({ test: { data, error, isPending } }: { test: ReturnType<typeof useConnectionTest> }) {
  const texts = useTexts();
  const language = useLanguage();
  if (isPending) return <output className="small soft">{texts.testing}</output>;
  if (!data) return <ErrorNotice error={error} />;
  const failed = data.checks.find(({ failure }) => failure);
  if (failed) {
    return (
      <Notice tone="danger">
        <strong>{texts.failed[failed.kind]}</strong> {failed.failure?.message}
      </Notice>
    );
  }
  const tasks = data.checks.flatMap((check) => check.tasks);
  const misses = tasks.filter((task) => !task.is_right);
  const right = tasks.length - misses.length;
  const tone = !misses.length ? 'good' : right >= USABLE * tasks.length ? 'doubt' : 'danger';
  return (
    <Notice tone={tone}>
      <div className="stack tight">
        <output>
          <strong>{texts.verdict[tone]}</strong> {texts.score(right, tasks.length)}
        </output>
        {misses.length > 0 && <Misses tasks={misses} />}
        <p className="small soft">
          {texts.took(Math.ceil(data.duration), data.context_tokens.toLocaleString(language))}
        </p>
      </div>
    </Notice>
  );
}

function Misses({ tasks }: { tasks: Task[] }) {
  const texts = useTexts();
  return (
    <ul className="model-misses small">
      {tasks.map(({ name, expected, given }) => (
        <li key={name}>
          <strong>{name}</strong>
          <dl>
            <dt>{texts.given}</dt>
            <dd>{given ?? texts.nothing}</dd>
            <dt>{texts.expected}</dt>
            <dd>{expected}</dd>
          </dl>
        </li>
      ))}
    </ul>
  );
}
