import type { Language } from '#schema/language/language.ts';

const belege = (count: number): string => (count === 1 ? '1 Beleg' : `${count} Belege`);
const papers = (count: number): string => (count === 1 ? '1 document' : `${count} documents`);

/** `limits` narrows a sum, as in " (Stadtwerke Aue, 2025)", and may be empty. */
const de = {
  overdue: (count: number, limits: string, total: string) =>
    `Überfällig ${count === 1 ? 'ist' : 'sind'} ${belege(count)}${limits} über ${count === 1 ? '' : 'zusammen '}${total}.`,
  noneOverdue: (limits: string) => `Ich finde keinen Beleg${limits}, der überfällig ist.`,
  toClients: ' an Ihre Kunden',
  withUnpriced: (count: number) => `Mit denen ohne Betrag: ${belege(count)}.`,
  settled: (count: number, limits: string, total: string) =>
    `Bezahlt ${count === 1 ? 'ist' : 'sind'} ${belege(count)}${limits} über ${count === 1 ? '' : 'zusammen '}${total}.`,
  noneSettled: (limits: string) => `Ich finde keinen Beleg${limits}, der als bezahlt gilt.`,
  unproven: (count: number) =>
    `Nicht mitgezählt: ${belege(count)}, bei ${count === 1 ? 'dem' : 'denen'} ich nicht weiß, ob das Geld geflossen ist.`,
  ownTransfers: (total: string) => `Nicht mitgezählt: ${total}, die als Umbuchung zwischen eigenen Konten gelten.`,
};

const en: typeof de = {
  overdue: (count, limits, total) =>
    `${papers(count)}${limits} ${count === 1 ? 'is' : 'are'} overdue, for ${total}${count === 1 ? '' : ' in all'}.`,
  noneOverdue: (limits) => `I find no document${limits} that is overdue.`,
  toClients: ' to your clients',
  withUnpriced: (count) => `With those that have no amount: ${papers(count)}.`,
  settled: (count, limits, total) =>
    `${papers(count)}${limits} ${count === 1 ? 'is' : 'are'} paid, for ${total}${count === 1 ? '' : ' in all'}.`,
  noneSettled: (limits) => `I find no document${limits} that counts as paid.`,
  unproven: (count) => `Not counted: ${papers(count)} for which I do not know whether the money has moved.`,
  ownTransfers: (total) => `Not counted: ${total} taken to be transfers between your own accounts.`,
};

export const STATUS_TEXTS: Record<Language, typeof de> = { de, en };
