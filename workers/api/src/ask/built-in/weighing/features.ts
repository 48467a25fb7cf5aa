// What speaks for and against each finding, as numbers. `npm run fit` finds their weights.
import { coverage, type MatchStrengths } from '../../../library/search/index.ts';
import { issuerKey } from '../../../understanding/fields/index.ts';
import type { Features, Finding, Material } from '../findings/finding.ts';
import type { Paper } from '../papers/read-papers.ts';
import { anyOf, FOUND, namesSubject, type Term } from '../papers/terms.ts';
import { isWithin } from '../question/periods.ts';
import type { Query } from '../question/query.ts';

export type Numbers = Record<string, number>;

export function addFeatures(to: Numbers, features: Features, prefix = ''): Numbers {
  for (const name in features) {
    const value = Number(features[name] ?? 0);
    if (value !== 0) to[prefix + name] = value;
  }
  return to;
}

/** What the question is like, whatever was found. */
export function traitsOf({ intents, fact, demand, ranges, language, field }: Query): string[] {
  return [
    'any',
    fact?.name ?? 'wording',
    ...intents,
    ...(demand && fact?.name === 'date' ? [`on ${demand}`] : []),
    ...(ranges.length > 0 ? ['period'] : []),
    ...(field ? ['field'] : []),
    ...(language === 'en' ? ['english'] : []),
  ];
}

/** A word that is only akin to what was typed makes up for little. */
const lackOf = (strength = 0): number => Math.max(0, Math.min(1, (0.8 - strength) / 0.3));

/** The words of the question that are missing from these strengths, by how much each would be missed. */
export function missingFrom(terms: readonly Term[], strengths: MatchStrengths): Features {
  const lack = (isCounted: (term: Term) => boolean): number => {
    const lacks = terms.map((term, at) => (isCounted(term) ? lackOf(strengths[at]) : 0));
    return Math.sqrt(lacks.reduce((sum, one) => sum + one * one, 0));
  };
  const isNoun = ({ nature }: Term): boolean => nature === 'noun';
  const subject = terms.flatMap((term, at) => (namesSubject(term) ? [strengths[at] ?? 0] : []));
  const firstNoun = terms.find(isNoun);
  return {
    listedNoun: lack((term) => isNoun(term) && term.isListed && !term.isUnknown),
    listedUnknownNoun: lack((term) => isNoun(term) && term.isListed && term.isUnknown),
    otherNoun: lack((term) => isNoun(term) && !term.isListed && !term.isUnknown),
    unknownNoun: lack((term) => isNoun(term) && !term.isListed && term.isUnknown),
    firstNoun: lack((term) => isNoun(term) && term.start === firstNoun?.start),
    part: lack(({ role }) => role === 'part'),
    whole: lack(({ role, isListed }) => role === 'whole' && !isListed),
    listedWhole: lack(({ role, isListed }) => role === 'whole' && isListed),
    person: lack(({ nature, isUnknown }) => nature === 'person' && !isUnknown),
    anyListedNoun: terms.some((term, at) => isNoun(term) && term.isListed && (strengths[at] ?? 0) < FOUND),
    kind: lack(({ isKind }) => isKind),
    nouns: terms.some(isNoun) && terms.every((term, at) => !isNoun(term) || (strengths[at] ?? 0) < FOUND),
    verb: lack(({ nature }) => nature === 'other'),
    time: lack(({ nature }) => nature === 'time'),
    number: lack(({ nature }) => nature === 'number'),
    share: subject.length > 0 ? subject.filter((strength) => strength < FOUND).length / subject.length : 0,
    all: subject.length > 0 && subject.every((strength) => strength < FOUND),
  };
}

function paperFeatures(paper: Paper, { papers, terms, query }: Material): Features {
  const { matched, holders, document, passages, party } = paper;
  const dateOf = (one: Paper): string => one.document.fields.date?.value ?? '';
  const fitOf = (one: Paper): number => coverage(one.matched.anywhere, terms);
  const isLater = (other: Paper): boolean => dateOf(other) > dateOf(paper) && fitOf(other) >= fitOf(paper) - 0.1;
  const isOfParty = (other: Paper): boolean => party !== '' && issuerKey(other.party) === issuerKey(party);
  const headFit = (one: Paper): number => coverage(one.matched.head, terms);
  const type = document.fields.type?.value;
  const hasLater = papers.some((other) => isLater(other) && isOfParty(other));
  return {
    score: passages[0]?.score,
    first: paper === papers[0],
    behind: Math.max(...papers.map(fitOf)) - fitOf(paper),
    headBehind: Math.max(...papers.map(headFit)) - headFit(paper),
    party: coverage(matched.party, terms),
    title: coverage(matched.title, terms),
    kinds: coverage(matched.kinds, terms),
    dwells: coverage(
      holders.map((count) => count / (count + 2)),
      terms,
    ),
    ofParty: coverage(
      anyOf(
        terms,
        papers.filter((other) => other === paper || isOfParty(other)).map((one) => one.matched.anywhere),
      ),
      terms,
    ),
    hasLater,
    hasLaterForCurrent: query.intents.has('current') && papers.some(isLater),
    [`is ${type}`]: [
      'bank_statement',
      'quote',
      'reminder',
      'credit_note',
      'contract',
      'utility_bill',
      'payslip',
    ].includes(type ?? ''),
  };
}

/** Whether a day lies outside the period that is asked about, or the paper's title is for another year. */
function isOfOtherTime(
  { value, papers: [paper], period }: Finding,
  { ranges, period: named, isPeriodLoose }: Query,
): boolean {
  if (ranges.length === 0 || named?.isRelative || period?.length) return false;
  const years: string[] =
    paper?.document.title.match(/(?<![\d.-]|\d\/)20\d\d\b(?![-/]\d)|(?<=– 31\.12\.)20\d\d/g) ?? [];
  const hasYear = (year: string): boolean =>
    ranges.some(({ from = '', to = '9999' }) => from.slice(0, 4) <= year && year <= to);
  if (/^\d{4}-/.test(value) && !isPeriodLoose) return !isWithin(value, ranges) && !years.some(hasYear);
  return years.length > 0 && !years.some(hasYear);
}

export function wordFeatures(finding: Finding, { terms, query }: Material): Features {
  const { own, near = [], papers, fact } = finding;
  const head = anyOf(
    terms,
    papers.map(({ matched }) => matched.head),
  );
  const anywhere = anyOf(terms, [own, ...papers.map(({ matched }) => matched.anywhere)]);
  const local = anyOf(terms, [own, near, head]);
  const each = (strength: (at: number) => number): number =>
    coverage(
      terms.map((_, at) => strength(at)),
      terms,
    );
  const nouns = terms.flatMap(({ nature }, at) => (nature === 'noun' ? [at] : []));
  const [first = -1] = nouns;
  const namesOnlyPaper = terms.every((term, at) => !namesSubject(term) || term.isUnknown || (head[at] ?? 0) >= FOUND);
  return {
    own: each((at) => own[at] ?? 0),
    exactly: each((at) => Number((own[at] ?? 0) >= 0.85)),
    beyondHead: each((at) => (own[at] ?? 0) * (1 - (head[at] ?? 0))),
    framing: Math.max(0, ...terms.map(({ nature }, at) => (nature === 'framing' ? (own[at] ?? 0) : 0))),
    verb: Math.max(0, ...terms.map(({ nature }, at) => (nature === 'other' ? (own[at] ?? 0) : 0))),
    time: Math.max(0, ...terms.map(({ nature }, at) => (nature === 'time' ? (own[at] ?? 0) : 0))),
    firstNoun: own[first],
    firstNounBeyondHead: (own[first] ?? 0) * (1 - (head[first] ?? 0)),
    head: each((at) => head[at] ?? 0),
    local: each((at) => local[at] ?? 0),
    anywhere: each((at) => anywhere[at] ?? 0),
    found: Math.log(1 + terms.filter((term, at) => namesSubject(term) && (local[at] ?? 0) >= FOUND).length),
    namesOnlyPaper,
    isOfOtherTime: isOfOtherTime(finding, query),
    isAfterUnknown: namesOnlyPaper && terms[first]?.isUnknown,
    lacksItem: namesOnlyPaper && terms.some((term) => term.nature === 'noun' && term.isUnknown && term.role === 'word'),
    isOfOtherKind: Math.max(0, ...terms.map(({ isKind }, at) => (isKind ? lackOf(head[at]) : 0))),
    isOfItsKind: terms.some(({ isKind }, at) => isKind && lackOf(head[at]) === 0),
    nounsFound: Math.log(1 + nouns.filter((at) => lackOf(local[at]) < 0.3).length),
    isSupposed: query.intents.has('supposing') && nouns.length > 2,
    allExactly: terms.every((term, at) => term.nature !== 'noun' || Math.max(own[at] ?? 0, head[at] ?? 0) >= 0.8),
    nounInPassing: nouns.some((at) => (head[at] ?? 0) < FOUND && (local[at] ?? 0) < FOUND && (anywhere[at] ?? 0) > 0),
    namesNoPaper: nouns.every((at) => (head[at] ?? 0) < FOUND),
    fact: fact === 1,
    lacksFact: query.fact !== undefined && query.fact.nature !== 'wording' && fact === 0,
    hasNoPaper: papers.length === 0,
    ...addFeatures({}, missingFrom(terms, anywhere), 'paper lacks '),
    ...addFeatures({}, missingFrom(terms, local), 'place lacks '),
  };
}

export function featuresOf(findings: readonly Finding[], material: Material): Numbers[] {
  const traits = traitsOf(material.query);
  const ofPaper = new Map(material.papers.map((paper) => [paper, paperFeatures(paper, material)]));
  return findings.map((finding) => {
    const { kind, papers, features } = finding;
    const words = wordFeatures(finding, material);
    const all = addFeatures({}, words);
    addFeatures(all, (papers[0] && ofPaper.get(papers[0])) ?? {}, 'paper: ');
    addFeatures(all, features, `${kind}: `);
    if (kind !== 'place') addFeatures(all, words, 'known: ');
    else if (words.namesOnlyPaper)
      for (const name of ['total', 'isTotal', 'isDemanded', 'balance'])
        if (features[name]) all[`place: ${name} of named paper`] = 1;
    for (const trait of traits) all[`${kind} for ${trait}`] = 1;
    return all;
  });
}
