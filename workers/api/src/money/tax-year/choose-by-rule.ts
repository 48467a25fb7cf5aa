import { and, eq } from 'drizzle-orm';
import { TAX_CATEGORIES, type TaxCategory } from '#schema/money/tax-categories.ts';
import { fieldsOf, type TaxChoosing } from '../../documents/index.ts';
import { ApiError } from '../../platform/http/index.ts';
import { valuesIn } from '../cases/case-paper.ts';
import { partyKey, partyOf } from './party.ts';
import { taxChoices } from './tables.ts';

function categoryNamed(name: string): TaxCategory {
  const category = TAX_CATEGORIES.find((one) => one === name);
  if (category) return category;
  const known = TAX_CATEGORIES.join(', ');
  const words = {
    de: `Die Steuerkategorie „${name}“ gibt es nicht. Möglich sind: ${known}.`,
    en: `There is no tax category "${name}". These are possible: ${known}.`,
  };
  throw new ApiError('INVALID_INPUT', words, { reason: 'unknown_category' });
}

export const taxChoosing: TaxChoosing = {
  check: categoryNamed,

  async choose({ db }, document, name, chosenAt) {
    const { id: documentId, householdId } = document;
    if (await db.select().from(taxChoices).where(eq(taxChoices.documentId, documentId)).get()) return [];
    const party = partyKey(partyOf(valuesIn(fieldsOf(document))));
    const choice = { householdId, documentId, party, category: categoryNamed(name), share: 100, chosenAt };
    return [db.insert(taxChoices).values(choice).onConflictDoNothing()];
  },

  async takeBack({ db }, { id }, chosenAt) {
    const isIt = and(eq(taxChoices.documentId, id), eq(taxChoices.chosenAt, chosenAt));
    return (await db.select().from(taxChoices).where(isIt).get()) ? [db.delete(taxChoices).where(isIt)] : [];
  },
};
