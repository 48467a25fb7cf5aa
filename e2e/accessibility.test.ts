import { expect } from 'vitest';
import { barriersOf, button, PHONE, test } from './support/browser.ts';
import { addDoubtfulBill, QUESTIONS } from './support/doubtful-bill.ts';

/** Each screen's path, and something that is there only once it has loaded. */
const screensWith = (bill, confirmed) => ({
  '/': '.document-card',
  '/dokumente?q=Eiche&status=READY': '.snippet',
  [`/dokumente/${bill}`]: '.word-layer',
  [`/pruefen/${bill}`]: '.crop img',
  [`/pruefen/${confirmed}`]: '.yes-or-no',
  '/fragen': 'textarea',
  '/einstellungen': '.segments',
  '/nirgends': '.empty-state',
});

const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test.for([
  ['light, on a desktop', { colorScheme: 'light' }],
  ['dark, on a phone', { colorScheme: 'dark', ...PHONE }],
])('every screen fits the window and passes axe: %s', async ([, options], { open, product }) => {
  const bill = await addDoubtfulBill(product, QUESTIONS.amount);
  const confirmed = await addDoubtfulBill(product, QUESTIONS.confirmation);
  const page = await open('/', options);
  for (const [path, sign] of Object.entries(screensWith(bill, confirmed))) {
    await page.goto(path);
    await page.locator(sign).first().waitFor();
    expect.soft(await barriersOf(page), path).toEqual([]);
    expect.soft(await overflowOf(page), path).toBe(0);
  }

  await page.goto(`/pruefen/${bill}`);
  await button(page, 'Überspringen').click();
  await button(page, 'Beantworten').waitFor();
  expect(await barriersOf(page), 'the summary').toEqual([]);
});
