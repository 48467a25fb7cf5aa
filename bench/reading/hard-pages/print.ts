// Pages that anyone can read, but that are not dark print of the usual size on white.
import { dotsOf } from '../../../workers/reader/src/testing/dot-matrix.ts';
import { billLines, paragraphs, sheetOf, wordsOf } from './bill.ts';
import { FONTS, type HardPage, pick, type Press, type Wear } from './press.ts';

type Maker = (press: Press, number: number) => Promise<HardPage>;

const WEARS: Wear[] = ['clean', 'worn', 'clean', 'photo'];

/** The ground, a card on it, print, and lesser print. */
const DARK_THEMES = [
  ['#000', '#1c1c1e', '#fff', '#98989f'],
  ['#121212', '#121212', '#e1e1e1', '#a0a0a0'],
  ['#0b141a', '#005c4b', '#e9edef', '#b5cdc8'],
  ['#313338', '#2b2d31', '#dbdee1', '#949ba4'],
  ['#15202b', '#22303c', '#f7f9f9', '#4aa8f0'],
  ['#202124', '#fff', '#202124', '#5f6368'],
  ['#0d2a5c', '#0d2a5c', '#fff', '#ffd34d'],
];

const darkScreenshot: Maker = async (press, number) => {
  const [ground, card, print, lesser] = pick(DARK_THEMES, number);
  const lines = billLines(number);
  const html = `<body style="margin: 0; background: ${ground}; color: #eee; font: ${14 + (number % 4)}px '${pick(['Liberation Sans', 'DejaVu Sans'], number)}'">
    <p style="margin: 16px">09:41</p><h2 style="margin: 16px">Posteingang</h2>
    <div style="margin: 12px; padding: 4px 14px; max-width: 500px; border-radius: 12px; background: ${card}; color: ${print}">
    <b>${paragraphs(lines.slice(0, 1))}</b><div style="color: ${lesser}">${paragraphs(lines.slice(1, 4))}</div>${paragraphs(lines.slice(4))}</div>
    <p style="margin: 16px; padding: 12px; width: 200px; border-radius: 9px; background: #8ab4f8; color: #111">Jetzt bezahlen</p>`;
  const file = await (number % 3 === 2
    ? press.screenshot(html, { width: 1440, height: 900 }, 1 + (number % 2))
    : press.screenshot(html, { width: 390, height: 844 }, 3 - (number % 3)));
  return { file, words: wordsOf([...lines, 'Posteingang', 'Jetzt bezahlen']) };
};

/** Every third is typed into a printed form. */
const dotMatrix: Maker = async (press, number) => {
  const lines = billLines(number).map((line) => line.toUpperCase());
  const form = number % 3 ? [] : ['Lieferschein und Rechnung', 'Die Ware bleibt bis zur Bezahlung unser Eigentum'];
  const [pitch, dot] = [pick([0.35, 0.42, 0.5], number >> 1), pick([0.7, 0.85, 1, 0.6, 0.8], number)];
  const dots = dotsOf(lines).map(
    ([x, y]) => `<circle cx="${1 + x * pick([1, 1, 1.2, 0.85], number)}" cy="${y + 1}" r="${dot / 2}"/>`,
  );
  const print = `<svg width="${300 * pitch}mm" viewBox="0 0 300 110" fill="${pick(['#222', '#666', '#444', '#555'], number >> 2)}">${dots.join('')}</svg>`;
  const file = await press.scan(sheetOf(number, paragraphs(form) + print), pick(WEARS, number));
  return { file, words: wordsOf([...form, ...lines]) };
};

const SIGNS = [
  ['Aufzug', 'defekt'],
  ['Miete', '890,00'],
  ['Wasser', 'ab 9 Uhr', 'gesperrt'],
  ['Termin', '14.03.'],
  ['Keller', 'Nr. 27'],
];

/** A notice of a few words, by itself or over a letter's ordinary lines. */
const largeType: Maker = async (press, number) => {
  const [sign, lines] = [pick(SIGNS, number), number % 3 ? [] : billLines(number)];
  const style = `font: ${number % 2 ? 'bold' : ''} ${pick([60, 100, 80, 120], number >> 1)}pt/1.2 '${pick(FONTS, number + (number >> 2))}'`;
  const html = sheetOf(
    number,
    `<div style="${style}; white-space: nowrap; margin-left: -12mm">${sign.join('<br>')}</div>${paragraphs(lines)}`,
  );
  return { file: await press.scan(html, pick(WEARS, number)), words: wordsOf([...sign, ...lines]) };
};

/** A text PDF with some lines pasted in as a picture. */
const pastedPicture: Maker = async (press, number) => {
  const lines = billLines(number).slice(pick([0, 4, 6], number));
  const size = { width: 320, height: 16 + 30 * lines.length };
  const picture = await press.screenshot(
    `<body style="font: 14px '${pick(FONTS, number)}'">${paragraphs(lines)}`,
    size,
    1 + (number % 2),
  );
  const prose = paragraphs(
    Array.from({ length: 6 }, () => 'Wie besprochen erhalten Sie hier einen Ausschnitt aus unseren Unterlagen.'),
  );
  const image = `<img style="width: ${pick([60, 80, 100, 70], number)}mm" src="data:image/png;base64,${Buffer.from(picture).toString('base64')}">`;
  return { file: await press.pdf(sheetOf(number, prose + image + prose)), words: wordsOf(lines) };
};

const NAMES = [
  'Yılmaz Wałęcka Lefèvre Şahin Dąbrowski François Doğan Woźniak Benoît Çelik Michał Hélène Aydın Szczepański Noël',
  'Işık Łukasz Gaël Erdoğan Zając Thérèse Kılıç Wiśniewska Côté Güneş Król Muñoz Yıldırım Błaszczyk Inès',
  'Altıntaş Jabłoński Lemaître Çağlar Kędzierska Mélanie Koç Żurek Anaïs Taşkın Sokołowski Bruyère Akdağ Góral Peña',
].map((names) => names.split(' '));

const foreignNames: Maker = async (press, number) => {
  const names = pick(NAMES, number);
  const places = [
    'Praxis Dr. # und Partner',
    'Frau #',
    'Ihr Ansprechpartner ist Herr #.',
    'Bäckerei # GmbH',
    'Inhaber: Jan #',
  ];
  const lines = names.map((name, index) => pick(places, index + number).replace('#', name));
  const html = sheetOf(number, paragraphs([...lines, ...billLines(number)]));
  return { file: await press.scan(html, pick(WEARS, number)), words: names };
};

export const PRINT_KINDS: Record<string, Maker> = {
  'Dark screenshots': darkScreenshot,
  'Dot-matrix print': dotMatrix,
  'Type of 60 to 120 points': largeType,
  'A picture in a text PDF': pastedPicture,
  'Turkish, Polish and French names': foreignNames,
};
