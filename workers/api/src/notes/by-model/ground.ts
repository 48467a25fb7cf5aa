import { SURE } from '#schema/notes.ts';
import { findWords, isStopWord, type Span, stem, type Word } from '../../language/index.ts';
import { isOver } from '../clauses/over.ts';
import { is, type Piece } from '../clauses/piece.ts';
import { readPieces } from '../clauses/read-pieces.ts';
import { CONFIDENCE, type Draft } from '../items/draft.ts';
import { type Effort, effort } from '../items/fields.ts';
import { makeDraft } from '../items/make-draft.ts';
import { timingOf } from '../items/timing.ts';
import { asTitle } from '../items/title.ts';
import { namesDay } from '../time/facts.ts';
import type { Setting } from '../time/resolve.ts';
import type { Proposal } from './reply.ts';

const LONGEST_ESTIMATE = 16 * 60;

const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Every place where the quoted words stand, whatever their case, spacing and punctuation. */
function placesOf(quote: string, words: Word[]): Span[] {
  const keys = findWords(quote).map(({ key }) => key);
  return words.flatMap(({ start }, index) => {
    const last = words[index + keys.length - 1];
    const matches = keys.length > 0 && keys.every((key, offset) => words[index + offset]?.key === key);
    return last && matches ? [{ start, end: last.end }] : [];
  });
}

function isTitleFaithful(title: string, own: string, { language }: Setting): boolean {
  const stems = new Set(findWords(own).map(({ key }) => stem(key, language)));
  const words = findWords(title).filter(({ key }) => !isStopWord(key, language));
  return words.length > 0 && words.every(({ key }) => stems.has(stem(key, language)));
}

function estimateOf({ min_minutes: min, max_minutes: max }: Proposal): Effort | undefined {
  const [least, most] = [min ?? max ?? 0, max ?? min ?? 0];
  return [least, most].every((minutes) => minutes >= 1 && minutes <= LONGEST_ESTIMATE) ? effort([least, most], 'ai') : undefined;
}

function grounded(proposal: Proposal, own: Piece[], quotedTimes: Piece[], note: string, setting: Setting): Draft {
  const { type, title, when, doubt, energy_type: energy } = proposal;
  const timing = timingOf([...own, ...quotedTimes.filter((piece) => !own.includes(piece))], type, setting);
  const isDisputed = type !== 'idea' && isOver(own);
  const isUnread = when !== null && quotedTimes.length === 0 && !namesDay(timing.facts) && placesOf(when, findWords(note)).length > 0;
  const stated = Math.round(Math.min(Math.max(proposal.confidence, 0), 1) * 100) / 100;
  const confidence = isDisputed || isUnread ? Math.min(stated, CONFIDENCE.guess) : stated;
  const reason = isDisputed ? 'kind' : isUnread ? 'day' : doubt;
  const finding = { type, pieces: own, core: own, timing, confidence, estimate: estimateOf(proposal), energy: energy ?? undefined };
  const draft = makeDraft({ ...finding, doubt: confidence < SURE && reason ? reason : undefined }, note, setting.now.timeZoneId);
  return isTitleFaithful(title, note.slice(draft.span.start, draft.span.end), setting) ? { ...draft, title: asTitle(title) } : draft;
}

/** Keeps of a model's proposals what the note bears out. An item whose words are not in the note is dropped. */
export function groundProposals(proposals: Proposal[], note: string, setting: Setting): Draft[] {
  const [words, pieces] = [findWords(note), readPieces(note, setting.language)];
  const within = (span: Span | undefined): Piece[] => pieces.filter((piece) => span && overlaps(piece, span));
  const taken = new Set<string>();
  const drafts = proposals.flatMap((proposal) => {
    const keyOf = ({ start, end }: Span): string => `${start} ${end} ${proposal.title}`;
    const place = [proposal.words, proposal.title].flatMap((quote) => placesOf(quote, words)).find((span, _, all) => !taken.has(keyOf(span)) && !all.some((other) => overlaps(other, span) && taken.has(keyOf(other))));
    if (!place) return [];
    taken.add(keyOf(place));
    const times = placesOf(proposal.when ?? '', words);
    const nearest = times.find((span) => overlaps(span, place)) ?? times.findLast(({ end }) => end <= place.start) ?? times[0];
    return grounded(proposal, within(place), within(nearest).filter((piece) => is(piece, 'time')), note, setting);
  });
  return drafts.sort((a, b) => a.span.start - b.span.start);
}
