import fc from 'fast-check';
import { expect, test } from 'vitest';
import { uploadForm } from './upload-form.ts';

const CONTENT = 'Zeile eins\r\n--\r\n--grenz\r\nEnde--';
const FORM = Buffer.from(
  `--grenze\r\nContent-Disposition: form-data; name="file"; filename="März.txt"\r\n\r\n${CONTENT}\r\n` +
    '--grenze\r\nContent-Disposition: form-data; name="title"\r\n\r\nGrüße\r\n--grenze--\r\n',
);
const WHOLE = { content: CONTENT, file: 'März.txt', title: 'Grüße' };

async function readCutAt(cuts) {
  const edges = [...new Set([0, ...cuts, FORM.length])].sort((a, b) => a - b);
  const body = edges.slice(1).map((end, index) => new Uint8Array(FORM.subarray(edges[index], end)));
  const form = uploadForm({ body, headers: new Headers({ 'content-type': 'multipart/form-data; boundary=grenze' }) });
  const chunks = [];
  for await (const chunk of form.file) chunks.push(chunk);
  return { content: String(Buffer.concat(chunks)), ...Object.fromEntries(form.values) };
}

test('a form reads the same wherever the network cuts it once', async () => {
  for (let cut = 1; cut < FORM.length; cut++) expect([cut, await readCutAt([cut])]).toEqual([cut, WHOLE]);
});

test('and wherever it cuts it many times', async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(FORM.length), { maxLength: 150, size: 'max' }), async (cuts) => {
    expect(await readCutAt(cuts)).toEqual(WHOLE);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
