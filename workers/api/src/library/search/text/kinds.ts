import type { Fields } from '#schema/documents/fields.ts';
import { findWords, foldLoosely } from '../../../language/index.ts';
import { PAPER_KINDS } from '../lexicon/paper-kinds.ts';

/** A paper shows what it is early on. Its small print names all sorts of things. */
const CHARACTERS_READ = 5000;
const CUES_IN_TEXT = 2;

const spaced = (text: string): string => foldLoosely(text).replace(/[^\p{L}\d]+/gu, ' ');

const readKinds = (): { names: string; cues: string[] }[] =>
  PAPER_KINDS.trim()
    .split('\n')
    .map((line) => {
      const [names = '', cues = ''] = line.split(': ');
      return { names: names.replace(' | ', ' '), cues: cues.split(', ').map(spaced) };
    });

let kinds: ReturnType<typeof readKinds> | undefined;

let names: ReadonlySet<string> | undefined;

/** Whether a word is one that people have for a kind of paper. */
export function isKindName(key: string): boolean {
  names ??= new Set(
    PAPER_KINDS.split('\n').flatMap((line) =>
      findWords(
        line
          .split(/ \| |: /, 1)
          .join()
          .replaceAll('-', ''),
      ).map((word) => word.key),
    ),
  );
  return names.has(key);
}

/** What a paper is, in the words that people have for it: a line for each kind. A statement's rows say nothing of that. */
export function kindsOf({ title, fields }: { title: string; fields: Fields }, text: string): string {
  const head = ` ${spaced(`${title} ${fields.issuer?.value ?? ''}`)} `;
  const listsAnything = fields.type?.value === 'bank_statement' || fields.type?.value === 'payslip';
  const body = listsAnything ? '' : ` ${spaced(text.slice(0, CHARACTERS_READ))} `;
  return (kinds ??= readKinds())
    .filter(
      ({ cues }) =>
        cues.some((cue) => head.includes(cue)) || cues.filter((cue) => body.includes(cue)).length >= CUES_IN_TEXT,
    )
    .map(({ names }) => names)
    .join('\n');
}
