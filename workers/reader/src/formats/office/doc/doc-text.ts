import { rowLines } from '../../text/table.ts';
import { formValue } from './form-field.ts';
import { type Formatting, formattingOf } from './formatting.ts';
import { DocNumbering } from './numbering.ts';
import type { Piece, WordFile } from './word-file.ts';

const [FIELD_BEGIN, FIELD_RESULT, FIELD_END, FIELD_DATA] = ['\x13', '\x14', '\x15', '\x01'];
const [PARAGRAPH_END, CELL_END, SECTION_END] = ['\r', '\x07', '\f'];
const SPECIAL_CHARACTERS: Record<string, string> = { '\v': '\n', '\x0e': '\n', '\x1e': '-' };
const LONGEST_FIELD_NAME = 20;

interface Paragraph {
  text: string;
  formatting: Formatting;
  endsCell: boolean;
}

export class DocText {
  readonly #file: WordFile;
  readonly #pieces: Piece[];
  readonly #numbering: DocNumbering;
  readonly #ofCharacter: (offset: number) => Formatting;
  readonly #ofParagraph: (offset: number) => Formatting;

  constructor(file: WordFile) {
    [this.#file, this.#pieces, this.#numbering] = [file, file.pieces(), new DocNumbering(file)];
    [this.#ofCharacter, this.#ofParagraph] = [formattingOf(file, 'characters'), formattingOf(file, 'paragraphs')];
  }

  /** With tracked changes accepted, without hidden text, and of each field only its result. */
  *#paragraphs(from: number, to: number): Generator<Paragraph> {
    /** For each open field its code so far, or null once its result has begun. */
    const fields: (string | null)[] = [];
    let [text, inCodes] = ['', 0];
    for (const { start, text: characters, offset, width } of this.#pieces) {
      for (let at = Math.max(0, from - start); at < Math.min(characters.length, to - start); at++) {
        const [character, place, code] = [characters.charAt(at), offset + at * width, fields.at(-1)];
        const { deleted = 0, hidden = 0, data } = this.#ofCharacter(place);
        const isShown = !((deleted | hidden) & 1);
        if (character === FIELD_BEGIN) {
          fields.push('');
          inCodes++;
        } else if (character === FIELD_RESULT || character === FIELD_END) {
          if (typeof fields.pop() === 'string') inCodes--;
          if (character === FIELD_RESULT) fields.push(null);
        } else if (character === FIELD_DATA && data !== undefined && /FORM(CHECKBOX|DROPDOWN)/.test(code ?? '')) {
          if (!(deleted & 1)) text += formValue(this.#file.data, data);
        } else if (inCodes > 0) {
          if (typeof code === 'string' && code.length < LONGEST_FIELD_NAME) fields.splice(-1, 1, code + character);
        } else if (character === CELL_END || (isShown && [PARAGRAPH_END, SECTION_END].includes(character))) {
          yield { text, formatting: this.#ofParagraph(place), endsCell: character === CELL_END };
          text = '';
        } else if (isShown && (character >= ' ' || character === '\t')) text += character;
        else if (isShown) text += SPECIAL_CHARACTERS[character] ?? '';
      }
    }
    // A field that is never closed would swallow all the rest.
    if (inCodes > 0) throw new RangeError('A field has no end.');
    yield { text, formatting: {}, endsCell: false };
  }

  *lines(from: number, to: number): Generator<string> {
    let [row, cell, inner]: [string[][], string[], string[]] = [[], [], []];
    for (const { text, formatting, endsCell } of this.#paragraphs(from, to)) {
      const label = formatting.endsRow ? '' : this.#numbering.next(formatting);
      const lines = (label && text ? `${label} ${text}` : text).split('\n');
      if (formatting.endsInnerRow) cell.push(inner.splice(0).join('\t'));
      else if (formatting.endsInnerCell) inner.push(lines.join(' '));
      else if (!formatting.endsRow) for (const line of lines) cell.push(line);
      if (endsCell && !formatting.endsRow) row.push(cell.splice(0));
      else if (formatting.endsRow || !formatting.inTable) {
        if (row.length > 0) yield* rowLines(row);
        yield* [...inner, ...cell];
        [row, cell, inner] = [[], [], []];
      }
    }
  }
}
