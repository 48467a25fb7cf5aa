// A bill with questions of a test's choosing. What the engine doubts changes as it improves, so they are written to D1.
import { makePdf } from './make-pdf.ts';
import { spotOf } from './pointing.ts';

const LINES = [
  'Tischlerei Wendelin Brook',
  'Rechnung',
  'Rechnungsdatum: 03.04.2026',
  'Geliefert am 28. Februar 2026',
  'Kundennummer: K-5521',
  'Regal aus Eiche 119,99',
  'Gesamtbetrag 149,99 EUR',
  'Anzahlung 30,00',
];

/** Each is the kind, the reason, and candidates as field, value and the words that show it. */
export const QUESTIONS = {
  type: ['CLASSIFICATION', 'rivals', ['type', 'invoice', 'Rechnung'], ['type', 'order_confirmation']],
  issuer: ['EXTRACTION', 'illegible', ['issuer', 'Tischlerei Wendelin', 'Tischlerei Wendelin']],
  date: ['EXTRACTION', 'weak', ['date', '2026-04-03', '03.04.2026']],
  amount: ['EXTRACTION', 'rivals', ['amount', '149.99', '149,99'], ['amount', '119.99', '119,99']],
  confirmation: ['CONFIRMATION', 'weak', ['payable', '119.99', '119,99'], ['customer_number', 'K-5521', 'K-5521']],
  purpose: ['CONTEXT', 'context', ['purpose', 'private'], ['purpose', 'work'], ['purpose', 'mixed']],
};

let bills = 0;

export async function addDoubtfulBill(product, ...asked) {
  const { id } = await product.add('Regal.pdf', makePdf([[...LINES, `Blatt ${++bills}`]]));
  const db = await product.database();
  const inserts = [];
  const unsure = [];
  for (const [type, reason, ...proposed] of asked) {
    const candidates = [];
    for (const [field, value, text] of proposed) {
      candidates.push({ field, value, evidence: text ? [await spotOf(product, id, text)] : [] });
    }
    const fields = [...new Set(proposed.map(([field]) => field))];
    if (type !== 'CONTEXT') unsure.push(...fields);
    inserts.push(
      db
        .prepare(
          `insert into questions (id, document_id, household_id, type, reason, priority, fields, candidates, queued_at, created_at)
           select ?, id, household_id, ?, ?, ?, ?, ?, ?, created_at from documents where id = ?`,
        )
        .bind(
          `${id}-${fields[0]}`,
          type,
          reason,
          inserts.length + 1,
          JSON.stringify(fields),
          JSON.stringify(candidates),
          bills,
          id,
        ),
    );
  }
  await db.batch([
    db.prepare('delete from questions where document_id = ?').bind(id),
    ...inserts,
    db
      .prepare('update documents set review_status = ?, unsure_fields = ? where id = ?')
      .bind(unsure.length > 0 ? 'NEEDS_REVIEW' : 'OK', JSON.stringify(unsure), id),
  ]);
  return id;
}
