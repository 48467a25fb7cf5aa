// A household in which every exported table has rows.
import { dayAfter } from '#schema/language/wall-clock.ts';
import { until } from '../../../../../e2e/support/installation.ts';
import { makeMail } from '../../../../../e2e/support/make-mail.ts';
import { makePdf } from '../../../../../e2e/support/make-pdf.ts';
import { compact, event, formWith, ics } from '../../agenda/calendar/testing/ics.ts';
import { postedOn, taxNotice } from '../../agenda/tasks/testing/tax-notice.ts';
import { unclearNote } from '../../documents/testing/papers.ts';
import { bankCsv } from '../../money/bookings/testing/bank-csv.ts';
import { allRead } from './archives.ts';

const german = (day) => day.split('-').reverse().join('.');

export const billOf = (number, day, dueOn) => `Glaserei Wendelin GmbH
Scherbenweg 4, 28195 Bremen

Rechnung
Rechnungsnummer: R-${number}
Rechnungsdatum: ${german(day)}

Fensterscheibe eingesetzt
Gesamtbetrag 238,00 EUR
Bitte überweisen Sie den Betrag bis zum ${german(dueOn)}.
IBAN DE02 1203 0000 0000 2020 51
`;

export const CONTRACT = `Funkwerk Mobil GmbH
Mobilfunkvertrag
Datum: 10.01.2020
Vertragsbeginn: 01.02.2020
Die Mindestlaufzeit beträgt 24 Monate. Der Vertrag verlängert sich jeweils um 12 Monate, wenn er nicht mit einer Frist von drei Monaten zum Ende der Laufzeit gekündigt wird.
`;

async function addPapers(product, today, send) {
  const add = (title, name, content, values) => product.add(name, content, { title, ...values });
  const bill = await add('Fenster', 'fenster.txt', billOf(17, today, dayAfter(today, 3)));
  const notice = await add('Bescheid', 'bescheid.txt', taxNotice(postedOn(today)));
  const contract = await add('Handy', 'handy.txt', CONTRACT);
  await add('Unklar', 'unklar.txt', unclearNote(1));
  await add('Post', 'post.eml', makeMail({ subject: 'Post', attached: 'Die Anlage zur Post.' }));
  const locked = makePdf([['Der Tresor steht im Keller.']], { password: 'geheim' });
  await add('Tresor', 'tresor.pdf', locked, { password: 'geheim' });
  await add('Verschlossen', 'zu.pdf', makePdf([['Niemand liest das.']], { password: 'vergessen' }));
  const diary = await add('Tagebuch', 'tagebuch.txt', 'Liebes Tagebuch, heute gab es Quitten.');
  const junk = await add('Werbung', 'werbung.txt', 'Kaufen Sie Teppiche!');
  const stack = await add('Stapel', 'stapel.pdf', makePdf([['Erstes Blatt'], ['Zweites Blatt']]));
  const slip = await add('Beiblatt', 'beiblatt.pdf', makePdf([['Die Kaution beträgt 1.800,00 EUR.']]));

  const mirror = await add('Spiegel', 'spiegel.txt', billOf(9, '2019-03-04', '2019-03-18'));
  await send('PUT', `/api/documents/${mirror.id}/paid`, { paid: true, paid_on: '2019-03-11' });

  const rent = [today, 'Hausverwaltung Linde', 'Miete', '-640,00'];
  await add('Konto', 'konto.csv', bankCsv([rent, [today, 'Bäckerei Korn', 'Brot', '-3,20']]));
  await add('Miete', 'miete.csv', bankCsv([rent]));
  const [bread] = (await product.call('/api/money/bookings?q=Brot')).items;
  await send('PUT', `/api/money/bookings/${bread.id}/waiver`, { waiver: 'counterparty' });

  const { items: pieces } = await send('POST', `/api/documents/${stack.id}/split`, { pages: [2] });
  await allRead(product);
  await send('POST', '/api/documents/join', { document_ids: [pieces[1].id, slip.id] });
  await allRead(product);
  await send('PUT', `/api/documents/${diary.id}/visibility`, { visibility: 'private' });
  await send('DELETE', `/api/documents/${junk.id}`);
  return { bill, notice, contract };
}

async function file({ bill, contract }, send) {
  const path = `/api/documents/${bill.id}`;
  await send('PATCH', path, { fields: { issuer: 'Wendelin & Töchter', keep_until: '2031-12-31' } });
  await send('POST', '/api/own-types', { name: 'Handwerk', behaves_like: null });
  await send('PUT', '/api/own-fields', { name: 'Stock', kind: 'choice', choices: ['Oben', 'Unten'] });
  await send('PATCH', path, { fields: { type: 'Handwerk', person: 'Jon Berg' } });
  const own_values = [
    { name: 'Raum', value: 'Küche' },
    { name: 'Stock', value: 'Oben' },
  ];
  await send('PATCH', `${path}/filing`, { tags: ['Haus'], filing_number: 7, own_values });
  await send('POST', `${path}/notes`, { text: 'Der Rahmen klemmt.' });
  await send('PATCH', `${path}/source`, { author: 'W. Wendelin', url: 'https://example.org/glas' });
  await send('PUT', `/api/documents/${contract.id}/case`, { with_document_id: bill.id });
  const choices = [{ document_id: bill.id, category: 'craftsmen', labour: '40,00' }];
  await send('PUT', '/api/money/tax-choices', { choices });
  await send('POST', '/api/saved-searches', { name: 'Haus', search: { tag: 'Haus' } });
  const rule = { name: 'Hauspost', conditions: { tag: 'Haus' }, actions: { add_tags: ['Ordner 2'] } };
  const applied = await send('POST', `/api/rules/${(await send('POST', '/api/rules', rule)).id}/apply`);
  await send('POST', `/api/bulk-edits/${applied.id}/undo`);
}

async function plan(product, today, send) {
  const note = await send('POST', '/api/notes', { text: 'Morgen Reifen wechseln, 30 Minuten' });
  await send('POST', `/api/notes/${note.id}/process`, {});
  await send('POST', `/api/notes/${note.id}/accept`, {});
  const task = await send('POST', '/api/tasks', { title: 'Keller räumen' });
  const bins = { title: 'Tonne', date: today, time: '07:00', is_fixed: true, repeat: { unit: 'week', interval: 2 } };
  await send('PATCH', `/api/tasks/${(await send('POST', '/api/tasks', bins)).id}`, { done: true });
  await send('POST', '/api/tasks', { type: 'event', title: 'Ostsee', date: dayAfter(today, 30), is_day_off: true });
  await send('PUT', '/api/working-hours', { working_hours_start: '08:00:00', working_days: [1, 2, 3, 4, 5, 6] });
  const day = dayAfter(today);
  const choir = event('UID:chor', `DTSTART:${compact(day)}T100000Z`, `DTEND:${compact(day)}T110000Z`, 'SUMMARY:Chor');
  await product.call('/api/calendars', formWith(ics(choir)));
  await send('PATCH', `/api/days/${day}/tasks/${task.id}`, { time: '15:00' });
}

async function write(product, notice, send) {
  await send('PUT', '/api/draft-prompts/briefing', { system_prompt: 'Fasse dich kurz.' });
  const order = { title: 'Einspruch', text_type: 'objection', document_id: notice.id, content: 'Es fehlen Kosten.' };
  const { id } = await send('POST', '/api/drafts', order);
  await until(async () => (await product.call(`/api/drafts/${id}`)).status === 'DONE');
  await send('PUT', `/api/drafts/${id}/text`, { text: 'Sehr geehrte Damen und Herren,\n\nich lege Einspruch ein.' });
  await send('POST', `/api/drafts/${id}/sending`, {});
  await allRead(product);
}

export async function moveIn(product) {
  const send = (method, path, json) => product.call(path, { method, json });
  const { date: today } = await product.call('/api/clock');
  await send('PATCH', '/api/household', { names: ['Mara Lindqvist'], city: 'Bremen' });
  const papers = await addPapers(product, today, send);
  await file(papers, send);
  await plan(product, today, send);
  await write(product, papers.notice, send);
  await send('POST', '/api/ask', { question: 'Wie hoch ist die Kaution?' });
  await product.fireCron(Date.now());
  return today;
}
