// What a question asks for, in which period, and which of its words name its subject.
import type { Correction } from '#schema/ask/ask.ts';
import type { Asks, DayRange } from '#schema/ask/reading.ts';
import type { DemandKind } from '#schema/documents/demands.ts';
import type { DocumentType } from '#schema/documents/vocabulary.ts';
import { findWords, fold, isStopWord, type Span } from '../../../language/index.ts';
import { type FigureKind, isLightWord, type PassageQuestion } from '../../../library/search/index.ts';
import { factKind, type FactKind, factKindOf } from '../cues/fact-kinds.ts';
import { FIELD_CUES, type FieldCue } from '../cues/fields.ts';
import { DEMAND_CUES, FRAMING, type Intent, INTENTS, PLURAL_CUES } from '../cues/intents.ts';
import type { Household } from '../types.ts';
import { type AskedPeriod, findPeriod } from './periods.ts';
import type { ResolvedQuestion } from './resolve.ts';

export interface Query extends PassageQuestion, Household {
  intents: ReadonlySet<Intent>;
  /** Set where the user or a model has said what is asked. */
  asks?: Asks;
  fact?: FactKind;
  demand?: DemandKind;
  field?: FieldCue;
  types?: DocumentType[];
  ranges: DayRange[];
  /** Where the question names the period. */
  period?: AskedPeriod;
  /** The period may be the subject's, as in "Pflegegeld für November", and not the time of paying. */
  isPeriodLoose: boolean;
  /** The question says more about its time than `ranges` hold. */
  isPeriodPartial: boolean;
  /** Some of its words say what it is about. Without any, it is about the whole archive or the paper at hand. */
  hasSubject: boolean;
}

/** Those that say what to work out. Once that is said outright, the question's own no longer count. */
const INTENTS_OF: Record<Asks, Intent[]> = {
  fact: [],
  deadline: ['agenda'],
  open: ['open'],
  paid: ['paid'],
  billed: ['spent'],
  difference: ['difference'],
  count: ['count'],
};
const WORKING_OUT = new Set(Object.values(INTENTS_OF).flat());

const FIGURES: Partial<Record<FactKind['name'], FigureKind>> = {
  price: 'amount',
  amount: 'amount',
  date: 'time',
  duration: 'time',
};

const intentsIn = (text: string): Intent[] =>
  (Object.keys(INTENTS) as Intent[]).filter((intent) => INTENTS[intent].test(text));

function factOf(text: string, intents: ReadonlySet<Intent>, asks?: Asks): FactKind | undefined {
  const fact = factKindOf(text);
  const isForLength = /^(?:wie lang|welche|was ist die).{0,20}frist|^kündigungsfrist|notice period/i.test(text);
  const isForSum = /^(?:was|wie ?viel|wie hoch|how much) /i.test(text) && fact?.name !== 'date';
  if (asks === 'deadline' || (intents.has('lastDay') && !isForLength && !isForSum)) return factKind('date');
  const isAboutMoney = (['open', 'spent', 'difference', 'total', 'balance', 'yearly'] as const).some((intent) =>
    intents.has(intent),
  );
  return fact ?? (isAboutMoney ? factKind('amount') : undefined);
}

const covers = (outer: Span | undefined, { start, end }: Span): boolean =>
  outer !== undefined && outer.start <= start && end <= outer.end;

function isLoose(text: string, { start, end, isRelative }: AskedPeriod): boolean {
  const [before, named] = [text.slice(Math.max(0, start - 20), start), text.slice(start, end)];
  if (/(?:für|fürs|for|aus) (?:d(?:as|e[mn]) |the )?$/i.test(before) || text.charAt(end) === '-') return true;
  return (
    !isRelative &&
    !/^(?:seit|since|ab|bis|vor|nach|zwischen|\d{4})/i.test(named) &&
    !/\b(?:im|in|am|on|von|vom|from) $/i.test(before)
  );
}

export function readQuery(question: ResolvedQuestion, { today, names }: Household, correction: Correction = {}): Query {
  const { text, pattern = '', context = '' } = question;
  const { asks } = correction;
  const asking = `${text}\n${pattern}`.trim();
  const typed = [...intentsIn(text), ...intentsIn(pattern)];
  const intents = new Set(asks ? [...typed.filter((one) => !WORKING_OUT.has(one)), ...INTENTS_OF[asks]] : typed);
  if (intents.has('open') || intents.has('lastDay')) intents.delete('paid');

  const outlook =
    intents.has('agenda') || (intents.has('open') && /muss|müssen|to pay|zu zahlen/i.test(asking)) ? 'ahead' : 'back';
  const period = findPeriod(text, today, outlook);
  const inherited = pattern ? findPeriod(context, today, outlook) : undefined;
  const field = FIELD_CUES.find(({ asked }) => asked.test(fold(text)) || asked.test(fold(pattern)));
  const fact = factOf(text, intents, asks) ?? factKindOf(pattern);

  const lists = ['always' as const, ...typed, ...intents].flatMap((name) => FRAMING[name] ?? []);
  const words = findWords(text);
  const framing = words.filter(
    (word) =>
      lists.some((list) => list.has(word.key)) ||
      field?.words?.test(text.slice(word.start, word.end)) ||
      (covers(period, word) && (period?.isRelative || /^(?:quartal|halbjahr|ende|anfang)/.test(word.key))),
  );
  const isAcronym = ({ start, end }: Span): boolean =>
    /^\p{Lu}{2,}$/u.test(text.slice(start, end)) && /\p{Ll}/u.test(text);
  const isAsking = (word: (typeof words)[number]): boolean =>
    ((isStopWord(word.key) || isLightWord(word.key)) && !isAcronym(word)) ||
    framing.includes(word) ||
    covers(period, word);
  return {
    text,
    context,
    language: question.language,
    framing,
    figure: fact && FIGURES[fact.name],
    today,
    names,
    intents,
    asks,
    fact,
    demand: DEMAND_CUES.find(([, cue]) => cue.test(asking))?.[0],
    field,
    types: PLURAL_CUES.find(({ cue }) => cue.test(asking))?.types,
    ranges: correction.period ?? (period ?? inherited)?.ranges ?? [],
    period,
    isPeriodLoose: !correction.period && period !== undefined && isLoose(text, period),
    isPeriodPartial: !correction.period && Boolean((period ?? inherited)?.isPartial),
    hasSubject: words.some((word) => !isAsking(word) && !/^(?:fallig|due)$/.test(word.key)),
  };
}

export const asksForMoney = ({ figure }: Query): boolean => figure === 'amount';
export const asksForDay = ({ fact }: Query): boolean => fact?.name === 'date';
