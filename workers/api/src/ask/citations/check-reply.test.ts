import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AnswerBuilder } from '../answer-builder.ts';
import { PASSAGES } from '../testing/passages.ts';
import { checkReply } from './check-reply.ts';

async function check(pieces, { language = 'de', question = 'Wie hoch ist die Pacht?' } = {}) {
  const transcript = new AnswerBuilder(language);
  const result = { steps: [], declined: false };
  const reply = (async function* () {
    yield* [pieces].flat();
  })();
  for await (const checked of checkReply(reply, { passages: PASSAGES, question, language })) {
    if (checked.claim) transcript.add(checked.claim, (source) => source);
    if (checked.step) result.steps.push(checked.step);
    if (checked.declined) result.declined = true;
  }
  return { ...result, text: transcript.text, statements: transcript.statements, sources: transcript.sources };
}

const RENT = 'Die Pacht beträgt 318,00 € im Jahr';

describe('markers', () => {
  test.each([
    '[1].',
    '[37].',
    ' [1, 12].',
    '.',
    '. [2]',
    '.[1].',
    ' [^1].',
    ' [Quelle 1].',
    '【1†x】.',
    ' (Quelle 1).',
    '[1-2].',
    '[1, S. 2].',
    '[1], [2].',
  ])('a sentence that ends in %j cites the line that supports it', async (ending) => {
    const { text, sources } = await check(RENT + ending);
    expect(text).toBe(`${RENT}[1].`);
    expect(sources.map(({ quote }) => quote)).toEqual([`${RENT}.`]);
  });

  test('each fact keeps its own marker, numbered by first use', async () => {
    const { text } = await check(`Die Inspektion kostete 64 Euro [2] und die Pacht 318 Euro [1]. ${RENT}[1].`);
    expect(text).toBe(`Die Inspektion kostete 64 Euro[1] und die Pacht 318 Euro[2]. ${RENT}[2].`);
  });
});

describe('support', () => {
  test.each([
    ['Für die Laube zahlen Sie eine Ablöse von 1450 Euro.', '1.450,00'],
    ['Die Kündigungsfrist beträgt 3 Monate.', 'drei Monaten'],
    ['Laut § 7 kann der Vertrag mit einer Frist von drei Monaten gekündigt werden.', 'drei Monaten'],
    ['Die Rechnung vom 9. Juni 2025 ist bis zum 23. Juni 2025 zu überweisen.', '23.06.2025'],
    ['Das Radhaus Falkner hat 2025 einen Gesamtbetrag von 86,50 € berechnet.', '86,50'],
    ['Die IBAN lautet DE89370400440532013000.', 'IBAN'],
    ['Nein, Hühner dürfen Sie nicht halten.', 'Hühner'],
    ['Die Pacht beträgt jährlich 318,00 €.', '318,00'],
    ['Die Wartung hat 64 Euro gekostet.', '64,00'],
    ['Bienenstöcke sind erlaubt.', 'Bienenstöcke'],
    ['Die Pacht ist am 01.03. fällig.', '1. März'],
    ['318,00 €', '318,00'],
  ])('%s is supported', async (sentence, quoted) => {
    const { statements, sources } = await check(sentence);
    expect(statements.map(({ support }) => support)).toEqual(['cited']);
    expect(sources.map(({ quote }) => quote).join()).toContain(quoted);
  });

  test.each([
    ['an invented amount', 'Die Ablöse beträgt 1.540,00 €[1].'],
    ['another currency', 'Die Ablöse beträgt 1.450,00 $[1].'],
    ['the amount of something else', 'Die Ablöse beträgt 318,00 €[1].'],
    ['the amount of another row', 'Der Gesamtbetrag ist 64,00 €[2].'],
    ['two amounts exchanged', 'Die Pacht beträgt 1.450,00 €, die Ablöse 318,00 €[1].'],
    ['the amount of another paper', 'Die Ablöse für die Laube beträgt 86,50 €[2].'],
    ['the year of another paper', 'Die Inspektion kostete 2023 genau 64,00 €[2].'],
    ['an invented date', 'Bitte überweisen Sie den Betrag bis zum 24.06.2025[2].'],
    ['an invented month', 'Die Pacht ist am 1. Mai fällig[1].'],
    ['weeks for months', 'Der Vertrag kann mit einer Frist von drei Wochen gekündigt werden[1].'],
    ['a wrong section', 'Laut § 12 kann der Vertrag mit einer Frist von drei Monaten gekündigt werden[1].'],
    ['an invented person', 'Auskunft zur Parzelle gibt Frau Brenner[1].'],
    ['an invented firm', 'Die Inspektion kostete bei Zweirad Huber 64,00 €[2].'],
    ['an altered IBAN', 'Die IBAN lautet DE89 3704 0044 0532 0130 01[2].'],
    ['a dropped negation', 'Hühner dürfen gehalten werden[1].'],
    ['an added negation', 'Bienenstöcke sind auf der Parzelle nicht erlaubt[1].'],
    ['a month for a year', 'Die Pacht beträgt monatlich 318,00 €[1].'],
    ['the opposite', 'Bienenstöcke sind auf der Parzelle verboten[1].'],
    ['an invented amount in words', 'Die Ablöse für die Laube beträgt fünfhundertzwölf Euro[1].'],
    ['an invented clause', 'Die Ablöse für die Laube beträgt 1.450,00 € und verfällt beim Auszug[1].'],
    ['plain invention', 'Der Verein stellt jedem Mitglied einen Rasenmäher[1].'],
  ])('%s loses its citation and is marked', async (_, sentence) => {
    const { text } = await check(`${RENT}[1]. ${sentence}`);
    expect(text).toBe(`${RENT}[1]. ${sentence.replace(/\[\d\]/, '')} (nicht belegt)`);
  });

  test('an English answer from a German paper stands on its figures', async () => {
    const { statements } = await check('The rent is €318.00 a year [1]. The fee is €99 [1].', { language: 'en' });
    expect(statements.map(({ support }) => support)).toEqual(['cited', 'unsupported']);
  });

  test('a reply with no supported sentence gives nothing', async () => {
    expect((await check('Gern! Die Pacht beträgt 999,00 €[1].')).text).toBe('');
  });

  test('a reply that keeps inventing is ended', async () => {
    const { statements } = await check(`${RENT}. ${'Die Pacht beträgt 999,00 €. '.repeat(9)}`);
    expect(statements).toHaveLength(4);
  });

  test('a reply is checked up to its 150th figure', async () => {
    const { statements } = await check(`Die Pacht beträgt ${'318 €, '.repeat(29)}318 €. `.repeat(6));
    expect(statements.map(({ support }) => support)).toEqual([...Array(5).fill('cited'), 'unsupported']);
  });

  test('a model may say that the papers are silent', async () => {
    expect(await check(['NO_', 'ANSWER'])).toMatchObject({ declined: true, text: '' });
  });
});

describe('form', () => {
  test('lists and lead-ins stay, and a list of sources from the model goes', async () => {
    const { text } = await check(
      '**Die Kosten:**\n\n* Inspektion: 64,00 € [2]\n* Bremsbeläge: 22,50 € [2]\n\nQuellen:\n[2] Rechnung',
    );
    expect(text).toBe('Die Kosten:\n- Inspektion: 64,00 €[1]\n- Bremsbeläge: 22,50 €[2]');
  });

  test('HTML, images and links that are in no source are removed', async () => {
    const { text } = await check(
      `<b>${RENT}</b>![x](https://elsewhere.example/p.png)[1]. Mehr [hier](https://elsewhere.example). Auskunft gibt Frau Orlowski unter https://sonnenhang.example/kontakt.`,
    );
    expect(text).not.toMatch(/elsewhere|</);
    expect(text).toContain('https://sonnenhang.example/kontakt[2].');
  });

  test('next steps are set apart, and dropped if they invent', async () => {
    const { text, steps } = await check(
      `${RENT}[1].\n\n## Nächste Schritte\n- Zahlen Sie bis zum 1. März[1].\n- Rufen Sie 0800 555 123 an.`,
    );
    expect(text).toBe(`${RENT}[1].`);
    expect(steps).toEqual(['Zahlen Sie bis zum 1. März.']);
  });
});

describe('any reply', () => {
  const sentence = fc.constantFrom(
    RENT,
    'Die Ablöse beträgt 777,00 €',
    'Sie ist am 1. März fällig',
    'Inspektion z. B. 64,00 €',
    'Ja',
    '**Hühner** dürfen nicht gehalten werden',
    'Siehe [dort und da](https://x.example) <i a="b">',
  );
  const ending = fc.constantFrom('.', '[1].', ' [2, 9].', '. [1]', '. [1] [2]', '[[7]1].', '! (Quelle 2)', ':');
  const gap = fc.constantFrom(' ', '  ', '\n', '\r\n\r\n', '\n- ', '\n1. ');
  const reply = fc.array(fc.tuple(sentence, ending, gap), { maxLength: 6 }).map((rows) => rows.flat().join(''));
  const cut = (text, sizes) => {
    const pieces = [];
    for (let at = 0; at < text.length; at += pieces.at(-1).length)
      pieces.push(text.slice(at, at + sizes[pieces.length % sizes.length]));
    return pieces;
  };

  test('reads the same however it is cut into pieces', () =>
    fc.assert(
      fc.asyncProperty(reply, fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 }), async (text, sizes) => {
        expect(await check(cut(text, sizes))).toEqual(await check(text));
      }),
      { seed: 11, numRuns: 80 },
    ));

  test('cites exactly its sources, by first use, with true quotes and never an invented amount', () =>
    fc.assert(
      fc.asyncProperty(reply, async (written) => {
        const { text, sources, statements } = await check(written);
        const cited = [...new Set(text.match(/(?<=\[)\d+(?=\])/g))].map(Number);
        expect(cited).toEqual(sources.map((_, index) => index + 1));
        for (const { document_id, start, end, quote } of sources) {
          expect(PASSAGES.find((passage) => passage.document_id === document_id).text.slice(start, end)).toBe(quote);
        }
        expect(statements.filter((one) => one.text.includes('777') && one.support !== 'unsupported')).toEqual([]);
      }),
      { seed: 12, numRuns: 80 },
    ));

  test('that is noise is never cited', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.oneof(fc.string(), fc.constantFrom('[1]', '. ', '\n', ' 3 ', '7')), { size: 'medium' }),
        async (pieces) => {
          expect((await check(pieces)).sources).toEqual([]);
        },
      ),
      { seed: 13, numRuns: 80 },
    ));
});
