import type { Document, HistoryEntry } from '#schema/documents/documents.ts';
import { showDate } from '#schema/documents/show-value.ts';
import { FIELD_NAMES, FIELDS } from '#schema/documents/vocabulary.ts';
import { TAX_CATEGORIES, TAX_LINES } from '#schema/money/tax-categories.ts';
import { showInstant, useLanguage } from '../../language/index.ts';
import { useList } from '../../platform/http/index.ts';
import { Loaded, ShowMore } from '../../platform/ui/index.ts';
import { useShowValue } from '../index.ts';
import { useTexts } from './texts.ts';

export function History({ document }: { document: Document }) {
  const texts = useTexts();
  const history = useList(['documents', 'history', document.id], '/api/documents/{id}/history', {
    path: { id: document.id },
  });
  return (
    <Loaded query={history}>
      {(entries) => (
        <div className="stack tight small">
          {entries.length === 0 && <p className="soft">{texts.noHistory}</p>}
          <ol className="history">
            {entries.map((entry, index) => (
              <HistoryRow key={index} document={document} entry={entry} />
            ))}
          </ol>
          <ShowMore list={history} />
        </div>
      )}
    </Loaded>
  );
}

function HistoryRow({
  document,
  entry: { at, actor, field, from, to, rule },
}: {
  document: Document;
  entry: HistoryEntry;
}) {
  const texts = useTexts();
  const language = useLanguage();
  const showField = useShowValue(document);
  const name = FIELD_NAMES.find((known) => known === field);
  const demand = field.startsWith('demand:') ? field.slice('demand:'.length) : null;
  function show(value: string): string {
    if (name) return showField(name, value);
    if (demand) return showDate(value, language);
    const category = field === 'tax_category' && TAX_CATEGORIES.find((one) => one === value);
    if (category) return TAX_LINES[category].label[language];
    return (field === 'visibility' && texts.seenBy[value]) || value;
  }
  const label = demand ? texts.demand(demand) : (texts.historyOf[field] ?? field.replace(/^own:/, ''));
  return (
    <li data-actor={actor.kind}>
      <p>
        {name ? FIELDS[name].label[language] : label}:{' '}
        {from !== null && from !== to && <del className="soft">{show(from)}</del>}{' '}
        {to === null ? texts.removed : <strong>{show(to)}</strong>} {from === to && to !== null && texts.confirmed}
      </p>
      <p className="soft figures">
        {rule === null ? actor.name : texts.byRule(rule, actor.name)} ·{' '}
        <time dateTime={at}>{showInstant(at, language)}</time>
      </p>
    </li>
  );
}
