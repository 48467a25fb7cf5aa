import { FONTS, pick } from './press.ts';

const SENDERS = ['Tischlerei Wendland GmbH', 'Elektro Brinkhoff KG', 'Malerbetrieb Sauer', 'Gärtnerei Ahlers'];
const ITEMS = ['Wartung der Heizung', 'Fenster gestrichen', 'Hecke geschnitten', 'Steckdosen erneuert', 'Anfahrt'];

/** The lines of an invented bill. Each number gives another. */
export function billLines(number: number): string[] {
  const euros = (seed: number): string =>
    ((((number + 3) * seed) % 190_000) / 100).toLocaleString('de', { minimumFractionDigits: 2 });
  return [
    pick(SENDERS, number),
    `Hafenstraße ${number + 2}, 24103 Kiel`,
    `Rechnung Nr. ${48_100 + 379 * number}`,
    `Datum: ${10 + (number % 18)}.03.2026`,
    `${pick(ITEMS, number)} ${euros(7919)} EUR`,
    `${pick(ITEMS, number + 2)} ${euros(3571)} EUR`,
    `Gesamtbetrag ${euros(11_490)} EUR`,
    'Zahlbar innerhalb von 14 Tagen',
  ];
}

export const wordsOf = (lines: string[]): string[] => lines.join(' ').split(' ');

export const paragraphs = (lines: string[]): string => lines.map((line) => `<p>${line}</p>`).join('');

export const sheetOf = (number: number, body: string): string =>
  `<body style="margin: 20mm; font: ${10 + (number % 3)}pt '${pick(FONTS, number)}'">${body}`;
