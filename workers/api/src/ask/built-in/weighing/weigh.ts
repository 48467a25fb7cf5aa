// Which findings to show, and how likely it is that they answer the question.
import { showDate } from '#schema/documents/show-value.ts';
import { groupBy } from '#schema/language/group-by.ts';
import type { Language } from '#schema/language/language.ts';
import { findAmounts } from '../../../language/index.ts';
import type { MatchStrengths } from '../../../library/search/index.ts';
import type { Finding, Material } from '../findings/finding.ts';
import { follows } from '../papers/read-papers.ts';
import { FOUND, namesSubject } from '../papers/terms.ts';
import { addFeatures, featuresOf, type Numbers, traitsOf, wordFeatures } from './features.ts';

export interface Weights {
  /** Of each finding's features. That the papers do not say has the score 0. */
  ranking: Numbers;
  /** Of `Choice.features`: for the answer being right, and for the papers having none. That it is wrong has the score 0. */
  right: Numbers;
  unanswerable: Numbers;
}

/** Findings that agree, the likeliest first, and how likely any of them is the answer. */
export interface Agreement {
  findings: Finding[];
  chance: number;
}

export interface Choice {
  best: Finding;
  /** What may be meant instead, or completes the best one. */
  rivals: Finding[];
  /** All that was found, the likeliest first. */
  agreements: Agreement[];
  features: Numbers;
}

const LONGEST_ANSWER = 600;
const MOST_RIVALS = 2;
/** A rival is shown if it is this likely, as a share of the best. One that leads with this chance needs a stronger rival. */
const RIVAL = { usual: 0.14, ofLeader: 0.3 };
const LEADING = 0.6;

export function scoreOf(features: Numbers, weights: Numbers): number {
  let score = 0;
  for (const name in features) score += (weights[name] ?? 0) * (features[name] ?? 0);
  return score;
}

/** How likely the choice is right, and how likely the papers do not say. */
export function chancesOf(
  { features }: Choice,
  weights: Omit<Weights, 'ranking'>,
): Record<'right' | 'unanswerable', number> {
  const [right = 0, unanswerable = 0] = [weights.right, weights.unanswerable].map((one) =>
    Math.exp(scoreOf(features, one)),
  );
  const all = 1 + right + unanswerable;
  return { right: right / all, unanswerable: unanswerable / all };
}

const logOdds = (chance: number): number => Math.log((chance + 0.005) / (1.005 - chance));

/** With room for its markers and the words that lead up to it. */
const lengthOf = (finding: Finding): number =>
  finding.say('closest').reduce((sum, { text, sources }) => sum + text.length + 3 + 3 * sources.length, 24);

/** Whether a text gives the finding's day or sum already, as a bill's state does its payments. */
function isTold({ value, money }: Finding, text: string, language: Language): boolean {
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return text.includes(showDate(value, language));
  return money !== undefined && findAmounts(text).some(({ cents }) => String(Math.abs(cents)) === value);
}

function agreementsOf(findings: readonly Finding[], scores: number[], none: number): Agreement[] {
  const top = Math.max(...scores, 0);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, one) => sum + one, none * Math.exp(-top));
  const rated = findings
    .map((finding, at) => ({ finding, chance: (odds[at] ?? 0) / total }))
    .sort((a, b) => b.chance - a.chance);
  return [...groupBy(rated, ({ finding }) => finding.value).values()]
    .map((some) => ({
      findings: some.map(({ finding }) => finding),
      chance: some.reduce((sum, { chance }) => sum + chance, 0),
    }))
    .sort((a, b) => b.chance - a.chance);
}

/** What a later paper of the same party says of the same thing. However unlikely its words make it, it is shown. */
function updateAmong(others: readonly Agreement[], best: Finding, { query, terms }: Material): Agreement | undefined {
  const [paper] = best.papers;
  const isOfThePast = query.ranges.length > 0 || query.intents.has('former') || query.intents.has('past');
  if (!paper || isOfThePast || !['place', 'field'].includes(best.kind) || best.fact < 1) return undefined;
  const hasAll = (had: MatchStrengths, has: MatchStrengths): boolean =>
    terms.every((term, at) => !namesSubject(term) || (had[at] ?? 0) < FOUND || (has[at] ?? 0) >= FOUND);
  const isAboutTheSame = query.field?.field === 'iban' || terms.some((_, at) => (best.own[at] ?? 0) >= FOUND);
  const isUpdate = ({ papers: [later], own, fact, kind, features }: Finding): boolean =>
    later !== undefined &&
    ['place', 'field'].includes(kind) &&
    (fact === 1 || Boolean(features['current'])) &&
    follows(later, paper) &&
    hasAll(best.own, own) &&
    hasAll(paper.matched.anywhere, later.matched.anywhere);
  for (const { findings, chance } of isAboutTheSame ? others : []) {
    const found = findings.find(isUpdate);
    if (found) return { findings: [found], chance };
  }
  return undefined;
}

/** Those that compete: all, unless some are exactly what the question names. */
export function contendersAmong(findings: readonly Finding[]): Finding[] {
  const exact = findings.filter(({ isExact }) => isExact);
  const sums = exact.filter(({ kind }) => kind !== 'field');
  return sums.length > 0 ? sums : exact.length > 0 ? exact : [...findings];
}

export function choose(
  findings: readonly Finding[],
  material: Material,
  weights: Numbers,
  features = featuresOf(findings, material),
): Choice | undefined {
  const scores = features.map((one) => scoreOf(one, weights));
  const agreements = agreementsOf(findings, scores, findings[0]?.isExact ? 0 : 1);
  const [first, ...others] = agreements;
  const [best] = first?.findings ?? [];
  if (!first || !best) return undefined;

  const said = best
    .say()
    .map(({ text }) => text)
    .join(' ');
  const rivals: Agreement[] = [];
  let [room, shown] = [LONGEST_ANSWER - lengthOf(best), first.chance];
  const least = first.chance * (first.chance >= LEADING ? RIVAL.ofLeader : RIVAL.usual);
  const update = updateAmong(others, best, material);
  for (const other of [...(update ? [update] : []), ...others.slice(0, MOST_RIVALS + 2)]) {
    const [finding = best] = other.findings;
    if (other !== update && finding.value === update?.findings[0]?.value) continue;
    const length = isTold(finding, said, material.query.language) ? 0 : lengthOf(finding);
    if (length > 0 && ((other.chance < least && other !== update) || length > room || rivals.length === MOST_RIVALS))
      continue;
    if (length > 0) rivals.push(other);
    [room, shown] = [room - length, shown + other.chance];
  }
  const { terms, query } = material;
  const sumOf = (some: Agreement[]): number => some.reduce((sum, { chance }) => sum + chance, 0);
  const all: Numbers = {
    best: logOdds(first.chance),
    shown: logOdds(shown),
    any: logOdds(sumOf(agreements)),
    rivals: rivals.length,
    share: first.chance / (sumOf(agreements) || 1),
    agreeing: Math.log(new Set(first.findings.slice(0, 6).map(({ kind }) => kind)).size),
    length: Math.log(terms.length + 1),
    [`is ${best.kind}`]: 1,
  };
  addFeatures(all, { lacksFact: query.fact !== undefined && best.fact < 1, isUnsure: best.isUnsure });
  addFeatures(all, wordFeatures(best, material));
  for (const trait of traitsOf(query)) all[`for ${trait}`] = 1;
  return { best, rivals: rivals.flatMap((one) => one.findings.slice(0, 1)), agreements, features: all };
}
