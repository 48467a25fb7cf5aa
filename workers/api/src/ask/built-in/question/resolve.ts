// Makes a question stand by itself.
import type { Language } from '#schema/language/language.ts';
import { detectLanguage, findWords, isStopWord, type Span, wordSet } from '../../../language/index.ts';
import { findKeywords, isLightWord, type PassageQuestion } from '../../../library/search/index.ts';
import type { Inquiry } from '../types.ts';
import { findPeriod } from './periods.ts';

export interface ResolvedQuestion extends PassageQuestion {
  /** The earlier question whose form it borrows: "und die Garage?" after "Was kostet die Wohnung?". */
  pattern?: string;
  /** `back`: it speaks of what was just answered, as "sie" does. `away`: it asks the same of another time. */
  points?: 'back' | 'away';
}

const EARLIER_QUESTIONS_USED = 4;
const FOLLOW_UP_OPENING =
  /^\W{0,3}(?:und\b|and\b|(?:what|how) about\b|(?:wie|was) (?:ist|war|sieht) (?:es |das )?mit\b)\s*/i;
const QUESTION_WORDS = /^(?:\p{L}+ )?(?:w(?:ie|as|ann|er|o|arum|ieso|elch)|wh|how\b)/iu;
const POINTS_BACK = wordSet(`
  er, sie, ihn, dafür, davon, dazu, dort, damit, darin, dabei, danach, dagegen, darauf, deren, dessen, denen, dieser,
  diese, dieses, it, they, them, that, there`);
const POLITE = /(?<=\p{L} )Sie\b/gu;
/** An article that stands for its noun: "Ist die bezahlt?" */
const BARE_ARTICLE = /\b(?:die|das|der|den) (?:schon|noch|bezahlt|fällig|offen|zahlen|bezahlen)\b/i;

export const pointsBack = (text: string): boolean =>
  findWords(text.replace(POLITE, '')).some(({ key }) => POINTS_BACK.has(key)) || BARE_ARTICLE.test(text);

const splice = (text: string, { start, end }: Span, by: string): string => text.slice(0, start) + by + text.slice(end);

const subjectOf = (text: string, language: Language): unknown[] =>
  findKeywords(text, language).filter(({ key }) => !isLightWord(key) && !isStopWord(key, language));

/** Replaces a past year, such as "letztes Jahr", with its number, which papers print. */
function withYear(text: string, today: string): string {
  const period = findPeriod(text, today);
  const [range] = period?.ranges ?? [];
  const isPastYear =
    period &&
    /^(?:vor)?(?:letzte|vergangene|vorige|last)\w? (?:jahr|year)$/i.test(text.slice(period.start, period.end));
  return isPastYear && range?.from ? splice(text, period, range.from.slice(0, 4)) : text;
}

function withoutPeriod(text: string, today: string): string {
  const period = findPeriod(text, today);
  return period ? splice(text, period, '') : text;
}

function resolveFollowUp(before: ResolvedQuestion, text: string, today: string): ResolvedQuestion {
  const language = detectLanguage(text, before.language);
  const rest = text.replace(FOLLOW_UP_OPENING, '');
  const period = findPeriod(rest, today);
  const timeless = withoutPeriod(rest, today);
  const subject = subjectOf(timeless, language);
  const asks = QUESTION_WORDS.test(rest);
  if (period && subject.length === 0 && !asks) {
    const [old, named] = [findPeriod(before.text, today), rest.slice(period.start, period.end)];
    return {
      ...before,
      points: 'away',
      context: before.context && withoutPeriod(before.context, today),
      text: old ? splice(before.text, old, named) : before.text.replace(/\??$/, ` ${named}?`),
    };
  }
  const isBack = subject.length <= 2 && pointsBack(timeless);
  if (rest === text && !isBack && subject.length > 0) return { text, language };
  const earlier = `${before.text} ${before.context ?? ''}`;
  return {
    text: rest,
    language,
    context: period ? withoutPeriod(earlier, today) : earlier,
    pattern: asks || isBack ? undefined : (before.pattern ?? before.text),
    points: isBack ? 'back' : undefined,
  };
}

export function resolveQuestion(
  { question, earlierQuestions = [] }: Inquiry,
  fallback: Language,
  today: string,
): ResolvedQuestion {
  const [first = '', ...later] = [...earlierQuestions.slice(-EARLIER_QUESTIONS_USED), question].map((text) =>
    withYear(text.trim(), today),
  );
  return later.reduce<ResolvedQuestion>((before, text) => resolveFollowUp(before, text, today), {
    text: first,
    language: detectLanguage(first, fallback),
  });
}
