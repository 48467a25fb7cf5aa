import type { Document } from '#schema/documents/documents.ts';
import { useMayWrite } from '../../../accounts/index.ts';
import '../filing.css';
import { RuleOffer } from '../rules/rule-offer.tsx';
import { useTexts } from '../texts.ts';
import { Notes } from './notes.tsx';
import { OwnValues } from './own-values.tsx';
import { Tags } from './tags.tsx';

/** What users add to a document: tags, the filing number, own values and notes. */
export function FilingPanel({ document }: { document: Document }) {
  const texts = useTexts();
  const mayWrite = useMayWrite();
  const { tags, own_values: values, notes, filing_number: number } = document;
  if (!mayWrite && tags.length + values.length + notes.length === 0 && number === null) return null;
  return (
    <div className="filing stack tight">
      <h2 className="panel-heading">{texts.filing}</h2>
      <Tags document={document} mayWrite={mayWrite} />
      <OwnValues document={document} mayWrite={mayWrite} />
      <Notes document={document} mayWrite={mayWrite} />
      {mayWrite && <RuleOffer document={document} />}
    </div>
  );
}
