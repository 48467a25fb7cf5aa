const LONGEST_NAME = 255;

/** The last part of a path, without what cannot be shown or would disguise its ending. */
export function cleanFilename(given: string | undefined): string {
  const name = (given ?? '')
    // Browsers send these three characters of a name percent-encoded, and no others.
    .replace(/%(22|0A|0D)/g, decodeURIComponent)
    .split(/[/\\]/)
    .at(-1);
  const shown = (name ?? '')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .normalize('NFC')
    .trim();
  return Array.from(shown).slice(-LONGEST_NAME).join('').toWellFormed() || 'Dokument';
}

export const stemOf = (filename: string): string => filename.replace(/(?<=.)\.\w{1,5}$/, '');
