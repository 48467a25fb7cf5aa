import { makePdf } from '../../../../../e2e/support/make-pdf.ts';
import { bankCsv } from '../../money/bookings/testing/bank-csv.ts';

/** It is in the private papers, and other members search and ask for it. */
export const BAIT = 'Zahnkrone';
/** The last two find a shared paper, which must rank no differently for what a private one says. */
export const SEARCHES = ['', BAIT, `Laptop Strom ${BAIT}`, 'Stadtwerge'];
/** These stand only in the private papers and in what their owner writes about them. */
export const PRIVATE_WORDS = /Quellenhof|Kanarienvogel|4\.?711[.,]13|471113|ZK-90817|DE02 ?1203/i;
export const SHARED_WORDS = /Stadtwerke Aue|SW-1001/i;
export const OWN_ACCOUNT = 'DE02 1203 0000 0000 2020 51';
const OTHER_ACCOUNT = 'DE89 3704 0044 0532 0130 00';

const germanDay = (days) =>
  new Date(Date.now() + days * 86_400_000).toLocaleDateString('de-DE', { dateStyle: 'medium' });
export const bill = ({ issuer, number, item = 'Strom', total = '87,00', iban = OTHER_ACCOUNT }) => [
  issuer,
  'Am Wall 3, 28195 Bremen',
  `Rechnung Nr. ${number}`,
  `Rechnungsdatum: ${germanDay(-3)}`,
  `Wir berechnen Ihnen: ${item} und Laptop.`,
  `Gesamtbetrag ${total} EUR`,
  `Zahlbar bis ${germanDay(4)}`,
  `IBAN ${iban}`,
];
const DENTIST = {
  issuer: 'Praxis Quellenhof GmbH',
  number: 'ZK-90817',
  item: BAIT,
  total: '4.711,13',
  iban: OWN_ACCOUNT,
};
export const mailWith = (...attachments) =>
  [
    'From: Post <post@example.org>\nSubject: Unterlagen\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nAnbei.',
    ...attachments.map(
      (text) => `Content-Type: text/plain\nContent-Disposition: attachment; filename="a.txt"\n\n${text}`,
    ),
  ].join('\n--b\n') + '\n--b--\n';

/** Waits until no job is running or due. */
export const idle = (product) => product.fail();

/** Adds one that is private from the start, which it gives, one that turns private, one in the trash, and a bank's export. */
export async function addPrivatePapers(product) {
  const visibility = 'private';
  const paper = await product.add('Kanarienvogel.pdf', makePdf([bill(DENTIST), ['Anlage']]), { visibility });
  const turned = await product.add('Kanarienvogel.eml', mailWith(['Zahlungserinnerung', ...bill(DENTIST)].join('\n')));
  await idle(product);
  await product.call(`/api/documents/${turned.id}/visibility`, { method: 'PUT', json: { visibility } });
  const binned = await product.add('Kanarienvogel.txt', `${BAIT} im Quellenhof, Stadtwerge`, { visibility });
  await product.call(`/api/documents/${binned.id}`, { method: 'DELETE' });
  const booked = [new Date().toISOString().slice(0, 10), 'Tierarzt Quellenhof', `Kanarienvogel ${BAIT}`, '-23,00'];
  await product.add('Kanarienvogel.csv', bankCsv([booked], { account: OWN_ACCOUNT }), { visibility });
  // A type that is not set up, as an import leaves it.
  await product.call('/api/own-types', { json: { name: 'Quellenhof-Befund', behaves_like: 'invoice' } });
  const own_values = [{ name: 'Kanarienvogel seit', value: '1.2.2026', kind: 'date' }];
  await product.call(`/api/documents/${paper.id}/filing`, { method: 'PATCH', json: { own_values } });
  const fields = { issuer: 'Quellenhof Nord GmbH', type: 'Quellenhof-Befund', person: 'Hansi Kanarienvogel' };
  await product.call(`/api/documents/${paper.id}`, { method: 'PATCH', json: { fields } });
  await (await product.database()).prepare('delete from own_types').run();
  const rule = { name: 'Kanarienvogel', conditions: fields, actions: { add_tags: ['Kanarienvogel'] } };
  await product.call(`/api/rules/${(await product.call('/api/rules', { json: rule })).id}/apply`, { json: {} });
  return paper;
}
