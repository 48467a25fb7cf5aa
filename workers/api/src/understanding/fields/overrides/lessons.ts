import { SURE_FROM } from '#schema/documents/confidence.ts';
import { FIELDS, type FieldName } from '#schema/documents/vocabulary.ts';
import { formatCents } from '../../../language/index.ts';
import { doubtOrder } from '../dates/doubt-order.ts';
import type { FinderInput } from '../finder-input.ts';
import { type FieldFinding, isSure, singleValue, valueOf } from '../finding.ts';
import { issuerKey } from '../parties/name-key.ts';
import type { FieldOverride } from '../read-findings.ts';
import { jointLegibility } from '../sheet/legibility.ts';
import { isScanned, type Spot } from '../sheet/sheet.ts';

/** A correction that was made often enough, for the issuer at hand. */
export interface Lesson {
  kind: 'value' | 'place';
  field: FieldName;
  recognized: string | null;
  /** The value, or for `place` the label. */
  corrected: string;
  is_merged?: boolean;
}

/** An issuer that other papers of the household have. */
export interface KnownIssuer {
  name: string;
  /** A user entered or confirmed it. */
  isConfirmed: boolean;
  /** Only OCR has read it. */
  isScanned?: boolean;
}

const LEARNED = 0.97;

/** A label without what changes from paper to paper. */
const placeOf = (label: string): string =>
  label
    .split(' ')
    .filter((word) => !/\d/.test(word))
    .slice(-4)
    .join(' ');

/** The dates or amounts on a paper that have a label. */
export function placesOf(
  field: FieldName,
  { days, amounts }: FinderInput,
): { place: string; value: string; spot: Spot }[] {
  const { kind } = FIELDS[field];
  const dated = kind === 'date' ? days.map((day) => ({ place: placeOf(day.label), value: day.value, spot: day })) : [];
  const priced =
    kind === 'amount'
      ? amounts.map((amount) => ({ place: placeOf(amount.label), value: formatCents(amount.absCents), spot: amount }))
      : [];
  return [...dated, ...priced].filter(({ place }) => place !== '');
}

/** The value under the label that was learned. Nothing if the label is missing here, or holds different values. */
function atPlace({ field, corrected }: Lesson, input: FinderInput): FieldFinding | undefined {
  const found = placesOf(field, input).filter(({ place }) => place === corrected);
  const [first] = found;
  if (!first || found.some(({ value }) => value !== first.value)) return undefined;
  const spots = found.map(({ spot }) => spot);
  return doubtOrder(
    { ...singleValue(first.value, spots, LEARNED * jointLegibility(spots), 'learned'), uncertainty: 'illegible' },
    input.days,
  );
}

function replaced({ recognized, corrected }: Lesson, finding: FieldFinding): FieldFinding | undefined {
  const value = valueOf(finding);
  if (value === undefined || recognized === null || issuerKey(value) !== issuerKey(recognized)) return undefined;
  return singleValue(corrected, finding.options[0]?.spots ?? [], LEARNED, 'learned');
}

export function overrideFromLessons(lessons: readonly Lesson[]): FieldOverride {
  return (field, finding, input) => {
    const own = lessons.filter((lesson) => lesson.field === field);
    const learned = own
      .map((lesson) => (lesson.kind === 'place' ? atPlace(lesson, input) : replaced(lesson, finding)))
      .find(Boolean);
    const isNoNews = learned && isSure(finding) && valueOf(finding) === valueOf(learned);
    return learned && !isNoNews ? learned : finding;
  };
}

/**
 * Spells the issuer as the archive does, unless that has it from scans and this paper has it as text. A name that a user
 * has confirmed before is sure.
 */
export function overrideFromArchive({ name, isConfirmed, isScanned: mayBeMisread }: KnownIssuer): FieldOverride {
  return (field, finding) => {
    const [best, ...rest] = finding.options;
    if (field !== 'issuer' || !best || finding.origin === 'learned' || issuerKey(best.value) !== issuerKey(name))
      return finding;
    const isExact = finding.origin === 'embedded' || best.spots.some(({ cell }) => !isScanned(cell));
    if (mayBeMisread && !isConfirmed && isExact) return finding;
    const isVouched = isConfirmed && finding.uncertainty !== 'model_disagrees';
    const confidence = isVouched ? Math.max(finding.confidence, SURE_FROM + 0.05) : finding.confidence;
    return { ...finding, options: [{ ...best, value: name }, ...rest], confidence };
  };
}
