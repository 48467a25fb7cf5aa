import { readDemands } from '../../demands/read-demands.ts';
import { extractFields } from '../extract-fields.ts';
import { firstPassOver } from '../first-pass.ts';
import { titleOf } from '../title.ts';

export const flowPage = (text, number = 1) => ({
  number,
  source: 'flow',
  condition: 'ok',
  width: 0,
  height: 0,
  text,
  words: [],
});

/** Lays typewritten text out on a page, as the reader would give it: wide gaps become tabs, and every word has a box. */
export function boxedPage(
  typed,
  { source = 'text', columns = 90, lines = 60, width = 210, height = 297, faint = [] } = {},
) {
  let text = '';
  const words = [];
  typed.split('\n').forEach((line, y) => {
    for (const { 1: gap, 2: word, index } of line.matchAll(/( *)(\S+)/g)) {
      if (index > 0) text += gap.length > 1 ? '\t' : ' ';
      const x = index + gap.length;
      const box = [x / columns, y / lines, (x + word.length) / columns, (y + 0.8) / lines];
      const confidence = source === 'ocr' ? (faint.includes(word) ? 0.4 : 0.95) : 1;
      words.push({ start: text.length, end: text.length + word.length, box, confidence });
      text += word;
    }
    text += '\n';
  });
  return { number: 1, source, condition: 'ok', width, height, text, words };
}

export const tillRoll = (typed, faint = []) =>
  boxedPage(typed, { source: 'ocr', columns: 40, lines: 30, width: 80, height: 160, faint });

/** Extracts from text, a page or pages. `values` and `asked` are the short form of `fields` and `doubts`. */
export function read(paper, knowledge = {}) {
  const pages = typeof paper === 'string' ? [flowPage(paper)] : [paper].flat();
  const firstPass = firstPassOver(pages, '2026-12-01', knowledge.residents);
  const extracted = extractFields(firstPass, knowledge);
  const { found, doubts, warnings, demands } = readDemands({
    pages,
    found: extracted.fields,
    entered: {},
    doubted: extracted.doubts.map(({ field }) => field),
    names: knowledge.residents?.names ?? [],
    today: '2026-12-01',
    paymentTerms: knowledge.e_invoice?.payment_terms,
  });
  const extraction = {
    fields: found,
    demands,
    doubts: [...extracted.doubts, ...doubts],
    warnings: [...extracted.warnings, ...warnings],
  };
  return {
    ...extraction,
    values: Object.fromEntries(Object.entries(extraction.fields).map(([name, field]) => [name, field.value])),
    asked: extraction.doubts.map((doubt) => doubt.field),
    offered: (field) => extraction.doubts.find((doubt) => doubt.field === field)?.candidates.map(({ value }) => value),
    title: titleOf(firstPass.input.sheet, extraction.fields),
  };
}

/** An invented letter in the form of DIN 5008, with `notes` to the right of the address. */
export const letter = ({
  head = 'Wasserverband Elmtal',
  sender = head,
  notes = ['Datum   05.05.2026'],
  subject = 'Neue Öffnungszeiten unserer Geschäftsstelle',
  body = 'ab Juni sind wir auch am Samstag für Sie da, und zwar wie gewohnt am Markt.',
  foot = '',
} = {}) => {
  const address = ['Herrn', 'Ole Petersen', 'Fördeblick 9', '24944 Flensburg'];
  const window = address.map((line, at) => (notes[at] ? line.padEnd(52) + notes[at] : line)).join('\n');
  return boxedPage(
    `${head}\n\n\n\n\n\n\n${sender} · Werkstraße 1 · 38154 Elmtal\n${window}\n\n\n${subject}\n\nSehr geehrter Herr Petersen,\n\n${body}\n\nMit freundlichen Grüßen\n\n${foot}`,
  );
};

/** An invented invoice whose parts can be swapped. */
export const invoice = ({
  issuer = 'Schreinerei Holm GmbH',
  head = 'Rechnung Nr. 26-114\nRechnungsdatum: 05.05.2026',
  sums = 'Gesamtbetrag 357,00 €',
  terms = '',
} = {}) =>
  `${issuer}\nSägeweg 3, 24937 Flensburg\n\nHerrn Ole Petersen\nFördeblick 9\n24944 Flensburg\n\n${head}\n\n${sums}\n\n${terms}\n`;
