// File names that people can read, and that Windows, macOS and Linux all unpack.

/** Leaves room for folders within the 260 characters of a Windows path, and stays under 255 bytes. */
const LONGEST = { characters: 100, bytes: 200 };
const ENDING = /(?<=.)\.[a-z\d]{1,5}$/i;
const DEVICE = /^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]) ?(?:\.|$)/i;

export interface NameParts {
  date: string | null;
  issuer: string | null;
  title: string;
  filename: string;
}

const split = (name: string): { stem: string; ending: string } => {
  const ending = ENDING.exec(name)?.[0] ?? '';
  return { stem: name.slice(0, name.length - ending.length), ending };
};

export const endingOf = (filename: string): string => split(filename).ending.toLowerCase();

/** The title, without the ending where it is only the file's name. */
export const subjectOf = ({ title, filename }: Pick<NameParts, 'title' | 'filename'>): string =>
  title === filename ? split(filename).stem : title;

export function numberedName(name: string, number: number): string {
  const { stem, ending } = split(name);
  return `${stem} (${number})${ending}`;
}

function shortened(text: string): string {
  const characters = Array.from(text.slice(0, 2 * LONGEST.characters)).slice(0, LONGEST.characters);
  while (new TextEncoder().encode(characters.join('')).length > LONGEST.bytes) characters.pop();
  return characters.join('');
}

export function safeStem(text: string): string {
  const plain = text
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\p{Cf}"*?]/gu, '')
    .replace(/[/\\]/g, '-')
    .replace(/[\s\p{Cc}:<>|]+/gu, ' ')
    .replace(/\.{2,}/g, '.');
  // A leading dot hides a file, a dash makes it an option, and the rest begin a formula where the name is listed.
  const stem = shortened(plain.replace(/^[ .~=+@-]+/, '')).replace(/(?<![ .])[ .]+$/, '') || 'Dokument';
  return DEVICE.test(stem) ? `_${stem}` : stem;
}

/** As titles name an issuer: by its first words, without the legal form. */
const shortName = (issuer: string): string =>
  issuer
    .toLowerCase()
    .split(' ', 2)
    .join(' ')
    .replace(/ (?:gmbh|ag|kg|se|eg|ug)$/, '');

/** "2026-03-04 Stadtwerke Aue - Jahresabrechnung.pdf", with the ending of the uploaded file. */
export function readableName({ date, issuer, title, filename }: NameParts): string {
  const subject = subjectOf({ title, filename });
  const isIssuerNamed = !issuer || subject.toLowerCase().includes(shortName(issuer));
  return safeStem(`${date ?? ''} ${isIssuerNamed ? '' : `${issuer} - `}${subject}`) + endingOf(filename);
}

/** Gives each name once, and then as "name (2).pdf". Names that differ only in case are one file on most disks. */
export function uniqueNames(): (name: string) => string {
  const lastNumber = new Map<string, number>();
  const keyOf = (name: string): string => name.toUpperCase().toLowerCase();
  return (name) => {
    let [unique, number] = [name, lastNumber.get(keyOf(name)) ?? 1];
    while (lastNumber.has(keyOf(unique))) unique = numberedName(name, ++number);
    lastNumber.set(keyOf(unique), 1).set(keyOf(name), number);
    return unique;
  };
}
