// What was in an account at the end of a statement.
import { showDate } from '#schema/documents/show-value.ts';
import { strengthsIn } from '../papers/terms.ts';
import { quoted, showCents } from '../plain-text.ts';
import { isWithin } from '../question/periods.ts';
import { TEXTS } from '../texts.ts';
import type { Finding, Material } from './finding.ts';
import type { Money } from './load-money.ts';
import { citePlace } from './show-place.ts';
import { amountsIn } from './values.ts';

export function balanceFindings({ query, terms, papers }: Material, { balances }: Money): Finding[] {
  const { language, ranges } = query;
  const meant = balances.filter(({ day }) => isWithin(day ?? '', ranges));
  return meant.flatMap(({ documentId, title, accounts, day, cents }, at): Finding[] => {
    const isLatest = meant.findIndex((other) => other.accounts[0] === accounts[0]) === at;
    if (!isLatest || cents === null || !day) return [];
    const paper = papers.find(({ document }) => document.id === documentId);
    const own = strengthsIn(`Kontostand Saldo Konto ${title} ${showDate(day, 'de')}`, terms);
    const place = paper?.places.find((one) => amountsIn(one).some((amount) => amount.cents === Math.abs(cents)));
    const value = place && amountsIn(place).find((amount) => amount.cents === Math.abs(cents));
    const sum = showCents(cents, paper?.document.fields.currency?.value ?? 'EUR', language);
    const text = TEXTS[language].balance(quoted(title, language), sum, showDate(day, language));
    return [
      {
        kind: 'balance',
        asks: 'fact',
        papers: paper ? [paper] : [],
        own,
        fact: 1,
        value: String(Math.abs(cents)),
        features: { isLatest: at === 0 },
        say: () => [{ text, sources: [paper && place ? citePlace(paper, place, value) : { documentId, fields: [] }] }],
      },
    ];
  });
}
