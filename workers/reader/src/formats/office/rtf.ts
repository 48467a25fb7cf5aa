import { hasAscii } from '../bytes.ts';
import { cutOff, nestedTooDeeply } from '../errors.ts';
import { FLOW_LIMITS } from '../flow-limits.ts';
import type { FlowFormat } from '../format.ts';
import { joinLines } from '../text/clean.ts';
import { charsetOf } from '../text/code-pages.ts';
import { withParts } from '../with-parts.ts';
import { RtfFormField } from './rtf-form-field.ts';
import { RtfLines } from './rtf-lines.ts';
import { rtfParts } from './rtf-parts.ts';
import { rtfTokens } from './rtf-tokens.ts';
import {
  ASIDES,
  DOCUMENT_CODE_PAGES,
  FONT_CODE_PAGES,
  HIDDEN_GROUPS,
  LINE_ENDS,
  SPECIAL_CHARACTERS,
  VISIBLE_GROUPS,
} from './rtf-words.ts';

interface Group {
  isUnseen: boolean;
  /** Hidden text or a tracked deletion. */
  isHidden: boolean;
  font?: number;
  /** How many characters follow `\u` for readers that know no Unicode. */
  fallbackLength: number;
  out: RtfLines;
}

class RtfReader {
  readonly #body = new RtfLines();
  readonly #asides = { header: new RtfLines(), footer: new RtfLines() };
  readonly #outer: Group[] = [];
  readonly #fontCodePages = new Map<number | undefined, number | undefined>();
  #group: Group = { isUnseen: false, isHidden: false, fallbackLength: 1, out: this.#body };
  #codePage: number | undefined;
  #defaultFont: number | undefined;
  #isOptional = false;
  #toSkip = 0;
  #field: RtfFormField | undefined;

  get #out(): RtfLines | undefined {
    return this.#group.isUnseen || this.#group.isHidden ? undefined : this.#group.out;
  }

  read(bytes: Uint8Array): string[] {
    for (const token of rtfTokens(bytes)) {
      if (token.kind === 'bytes') this.#text(token.bytes);
      else if (token.kind === 'word') this.#word(token.word, token.value);
      else if (token.kind === 'open') this.#open();
      else this.#close();
    }
    if (this.#outer.length > 0) throw cutOff('RTF');
    const { header, footer } = this.#asides;
    return [...new Set(header.finish()), '', ...this.#body.finish(), '', ...new Set(footer.finish())];
  }

  #open(): void {
    if (this.#outer.push(this.#group) > FLOW_LIMITS.depth) throw nestedTooDeeply('RTF');
    this.#group = { ...this.#group };
  }

  #close(): void {
    const { out } = this.#group;
    this.#group = this.#outer.pop() ?? this.#group;
    this.#toSkip = 0;
    if (out !== this.#group.out) out.endLine();
    // The settings stand within a group that is not shown.
    if (this.#field && !this.#group.isUnseen) {
      this.#out?.add(this.#field.value);
      this.#field = undefined;
    }
  }

  #text(bytes: Uint8Array): void {
    const codePage = this.#fontCodePages.get(this.#group.font ?? this.#defaultFont) ?? this.#codePage;
    const charset = charsetOf(codePage) ?? 'windows-1252';
    this.#out?.addBytes(bytes.subarray(this.#toSkip), charset);
    this.#field?.text(bytes, charset);
    this.#toSkip = Math.max(0, this.#toSkip - bytes.length);
  }

  #word(word: string, value: number | undefined): void {
    const group = this.#group;
    if (HIDDEN_GROUPS.has(word) || (this.#isOptional && !VISIBLE_GROUPS.has(word))) group.isUnseen = true;
    this.#isOptional = word === '*';
    this.#toSkip = 0;
    this.#field?.word(word, value);
    if (word === 'formfield') this.#field = new RtfFormField();
    else if (word === 'f') group.font = value;
    else if (word === 'deff') this.#defaultFont = value;
    else if (word === 'fcharset') this.#fontCodePages.set(group.font, FONT_CODE_PAGES.get(value ?? 0));
    else if (word === 'ansicpg' || DOCUMENT_CODE_PAGES.has(word))
      this.#codePage = DOCUMENT_CODE_PAGES.get(word) ?? value;
    else if (word === 'uc') group.fallbackLength = Math.max(0, value ?? 1);
    else if (word === 'v' || word === 'deleted') group.isHidden = value !== 0;
    else if (word === 'plain') [group.isHidden, group.font] = [false, undefined];
    else if (ASIDES.test(word)) group.out = this.#asides[word.startsWith('foot') ? 'footer' : 'header'];
    else this.#content(word, value);
  }

  #content(word: string, value: number | undefined): void {
    const out = this.#out;
    const sign = word === 'u' ? String.fromCharCode(value ?? 0) : SPECIAL_CHARACTERS.get(word);
    if (word === 'u') this.#toSkip = this.#group.fallbackLength;
    if (sign) out?.add(sign);
    else if (LINE_ENDS.has(word)) out?.endLine();
    else if (word === 'cell') out?.endCell();
    else if (word === 'row') out?.endRow();
    else if (out && (word === 'intbl' || word === 'pard')) out.isInTable = word === 'intbl';
  }
}

export const rtfText = (bytes: Uint8Array): string => joinLines(new RtfReader().read(bytes));

export const RTF: FlowFormat = {
  name: 'rtf',
  mimeType: 'application/rtf',
  matches: (bytes) => hasAscii(bytes, '{\\rtf') || hasAscii(bytes, '\xef\xbb\xbf{\\rtf'),
  ...withParts((bytes) => ({ text: rtfText(bytes.subarray(bytes.indexOf(0x7b))), ...rtfParts(bytes) })),
};
