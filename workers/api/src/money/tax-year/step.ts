import { and, eq, sql } from 'drizzle-orm';
import type { Page } from '#schema/documents/pages.ts';
import { type DocumentState, links, type PageMove, type Step } from '../../documents/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { insertRows, isAmong, type Statement } from '../../platform/storage/index.ts';
import type { BookingFollower } from '../bookings/index.ts';
import { valuesIn } from '../cases/case-paper.ts';
import { taxChoosing } from './choose-by-rule.ts';
import { partyKey, partyOf } from './party.ts';
import { isOwnInvoice, readTaxFacts } from './read-tax-facts.ts';
import { type TaxChoice, taxChoices, taxFacts } from './tables.ts';

function storeFacts({ db }: Scope, { stored, fields }: DocumentState, pages: Page[]): Statement[] {
  const values = valuesIn(fields);
  const facts = readTaxFacts(pages, values);
  const { id: documentId, householdId } = stored;
  const row = { documentId, householdId, isOwnInvoice: isOwnInvoice(values), day: facts.day ?? null, facts };
  return [
    Object.values(facts).some(Boolean)
      ? db.insert(taxFacts).values(row).onConflictDoUpdate({ target: taxFacts.documentId, set: row })
      : db.delete(taxFacts).where(eq(taxFacts.documentId, documentId)),
    db
      .update(taxChoices)
      .set({ party: partyKey(partyOf(values)) })
      .where(eq(taxChoices.documentId, documentId)),
  ];
}

const choicesFor = ({ db }: Scope, ids: string[]): Promise<TaxChoice[]> =>
  db.select().from(taxChoices).where(isAmong(taxChoices.documentId, ids));

const itemIdOf = ({ category, chosenAt }: TaxChoice): string => `tax ${category} ${chosenAt}`;

/** For a split: the choices that its sources kept when the input was joined. Each goes to the piece with its pages. */
async function keptBySources({ db }: Scope, { inputIds, outputOf }: PageMove): Promise<TaxChoice[]> {
  const kept = await db
    .select()
    .from(links)
    .crossJoin(taxChoices)
    .where(
      and(isAmong(links.documentId, inputIds), eq(links.kind, 'source'), eq(taxChoices.documentId, links.targetId)),
    );
  return kept.map(({ links: link, tax_choices: choice }) => ({
    ...choice,
    documentId: outputOf(link.documentId, itemIdOf(choice)),
  }));
}

/** A paper has one category, so of several choices the first holds. The others stay with their sources. */
async function carry(scope: Scope, move: PageMove): Promise<Statement[]> {
  const { inputIds, outputs, outputOf, isUndo } = move;
  const choices = await choicesFor(scope, inputIds);
  const moved = new Map<string, TaxChoice>();
  for (const inputId of inputIds) {
    const choice = choices.find(({ documentId }) => documentId === inputId);
    const outputId = choice && outputOf(inputId, itemIdOf(choice));
    if (outputId && !moved.has(outputId)) moved.set(outputId, choice);
  }
  return [
    ...[...moved].flatMap(([documentId, choice]) => [
      scope.db.delete(taxChoices).where(eq(taxChoices.documentId, choice.documentId ?? '')),
      ...insertRows(taxChoices, [{ ...choice, documentId }], isUndo ? 'replace' : 'ignore'),
    ]),
    ...insertRows(taxChoices, !isUndo && outputs.length > 1 ? await keptBySources(scope, move) : [], 'ignore'),
  ];
}

export const taxStep: Step = {
  read: (scope, paper) => ({ statements: storeFacts(scope, paper, paper.pages) }),

  async changed(scope, change) {
    if (change.entries.length === 0) return {};
    return { statements: storeFacts(scope, change, change.stored.status === 'READY' ? await change.pages() : []) };
  },

  attachedItems: async (scope, ids) =>
    (await choicesFor(scope, ids)).map((choice) => ({ documentId: choice.documentId ?? '', itemId: itemIdOf(choice) })),
  carry,
  taxChoosing,

  purge: ({ db }, { id }) => [
    db.delete(taxFacts).where(eq(taxFacts.documentId, id)),
    db.delete(taxChoices).where(eq(taxChoices.documentId, id)),
  ],
};

export const taxFollower: BookingFollower = {
  purge: ({ db }, ids) => [db.delete(taxChoices).where(sql`${taxChoices.bookingId} in ${ids}`)],
};
