// What a paper's labels and separator sheets ask for is done once, when it is first read. What people undo stays undone.
import { and, eq } from 'drizzle-orm';
import {
  type DocumentRow,
  documents,
  isOutdated,
  knownTo,
  type ReadDocument,
  reviseDocument,
  seenByAllOf,
  splitStatements,
  type Steps,
  storedPages,
  type StoredWarning,
  storeFilings,
} from '../../documents/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { schedule } from '../../platform/jobs/index.ts';
import type { Statement } from '../../platform/storage/index.ts';
import { claimNumber, holdersOf } from './filing-numbers.ts';
import { numberOn, papersIn } from './labels.ts';

export const FOLLOW_LABELS = 'follow_labels';

type Pages = Parameters<typeof papersIn>[0];

/** The papers into which an upload is to be split, if it is. */
function piecesOf({ fileId }: DocumentRow, pages: Pages): number[][] | undefined {
  const papers = fileId ? papersIn(pages) : [];
  return papers[0] && papers[0].length < pages.length ? papers : undefined;
}

const labelOf = (pages: Pages): number | undefined => pages.map(numberOn).find(Boolean);

const numberTaken = (number: number, holderId: string): StoredWarning => ({
  kind: 'number_taken',
  field: null,
  document_id: holderId,
  message: {
    de: `Das Etikett nennt die Ablagenummer ${number}, die schon ein anderes Dokument hat. Sie wurde nicht übernommen.`,
    en: `The label names filing number ${number}, which another document has already. It was not taken over.`,
  },
});

/** A paper from another archive is as it was filed there. */
export function scheduleLabels(scope: Scope, { stored, pages }: ReadDocument): Statement[] {
  const isNew = stored.rulesVersion === 0 && !isOutdated(stored) && !stored.settledOn && stored.filingNumber === null;
  const isAsked = isNew && (piecesOf(stored, pages) ?? labelOf(pages));
  return isAsked ? schedule(scope, { kind: FOLLOW_LABELS, lane: 'quick', subject: stored.id }) : [];
}

/** Splits a stack, whose pieces come here in turn, or gives a paper the number of its label. */
export async function followLabels(scope: Scope, steps: Steps, id: string): Promise<Statement[]> {
  const [stored, pages] = await Promise.all([
    scope.db
      .select()
      .from(documents)
      .where(and(eq(documents.id, id), knownTo(scope.viewer)))
      .get(),
    storedPages(scope, id),
  ]);
  if (stored?.status !== 'READY' || stored.isReplaced || stored.deletedAt) return [];
  const [pieces, number] = [piecesOf(stored, pages), labelOf(pages)];
  if (pieces) return splitStatements(scope, steps, id, pieces);
  if (!number || stored.filingNumber !== null) return [];
  // All who see the paper see its warning.
  const shared = seenByAllOf(scope, stored);
  const holder = await holdersOf(shared, stored, number).get();
  if (holder) return reviseDocument(scope, stored, { warnings: [...stored.warnings, numberTaken(number, holder.id)] });
  return [
    await claimNumber(shared, stored, number),
    ...storeFilings(scope, steps, [{ stored, filing: { ...stored, filingNumber: number } }]),
  ];
}
