import { until } from '../../../../../e2e/support/installation.ts';
import { compact, event, formWith, ics } from '../../agenda/calendar/testing/ics.ts';
import { appOf } from '../../clients/testing/app-of.ts';

/** Has a member use all that is personal, with `word` in each thing, and gives their shared and their private paper. */
export async function addPersonalData(product, member, word) {
  const send = (method, path, json) => member.call(path, { method, json });
  const { date: day } = await send('GET', '/api/clock');
  const shared = await member.add('zaun.txt', 'Der Zaun wird im Mai gestrichen.');
  const own = await member.add('brief.txt', `Ein Brief über ${word}.`, { visibility: 'private' });

  await send('POST', '/api/bulk-edits', { document_ids: [shared.id], change: { action: 'tag', add: ['Garten'] } });
  await send('POST', '/api/shares', { document_ids: [own.id], include_private: true, label: word });
  await send('POST', '/api/saved-searches', { name: word, search: { q: word } });
  await send('POST', '/api/rules', { name: word, conditions: { q: word }, actions: { make_private: true } });
  await send('POST', '/api/ask', { question: `Wann wird der Zaun gestrichen, ${word}?` });
  await send('POST', '/api/notes', { text: `Morgen ${word} kaufen` });
  await send('PUT', '/api/working-hours', { working_hours_start: '08:00:00' });
  await send('POST', '/api/calendar/subscription');
  await send('PATCH', '/api/mailbox', { is_private: true });
  await send('POST', '/api/imports', { source: 'zettelwirtschaft', version: 1, total: 1 });
  await send('POST', '/api/ledgers/1/marks');
  await appOf(member).call('tags/', { json: { name: word } });
  await appOf(member).upload('zaun.txt', 'Der Zaun wird im Mai gestrichen.');
  const task = await send('POST', '/api/tasks', { title: word });
  await send('PATCH', `/api/days/${day}/tasks/${task.id}`, { time: '23:00' });
  await member.call(
    '/api/calendars',
    formWith(ics(event('UID:1', `DTSTART:${compact(day)}T100000Z`, `SUMMARY:${word}`))),
  );
  const draft = await send('POST', '/api/drafts', { title: word, text_type: 'reply', document_id: own.id });
  await until(async () => (await send('GET', `/api/drafts/${draft.id}`)).status !== 'RUNNING');

  // Only the installation's owner may name a receiver on this machine, so theirs is handed over.
  await product.call('/api/alerts', { method: 'PUT', json: { url: `${product.url}/api/health` } });
  const database = await product.database();
  await database.prepare('update webhooks set user_id = ?').bind(member.id).run();
  await database
    .prepare('insert into sent_alerts (user_id, item_id, date, document_id) values (?, ?, ?, ?)')
    .bind(member.id, task.id, day, shared.id)
    .run();
  return { shared, own };
}
