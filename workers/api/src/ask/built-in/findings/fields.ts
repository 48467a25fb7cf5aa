// A question for one of a paper's fields is answered from the field, so that a correction counts.
import type { Field } from '#schema/documents/fields.ts';
import { showValue } from '#schema/documents/show-value.ts';
import type { Language } from '#schema/language/language.ts';
import { toCents } from '../../../language/index.ts';
import { findIbans } from '../../../understanding/fields/index.ts';
import { type FieldCue, LEFT_TO_PAY, saysTotal } from '../cues/fields.ts';
import { follows, type Paper } from '../papers/read-papers.ts';
import { coversSubject } from '../papers/terms.ts';
import { plainText, quoted } from '../plain-text.ts';
import { asksForMoney } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import type { DraftStatement } from '../types.ts';
import type { Finding, Material } from './finding.ts';

/** The confidence from which a field's value is stated without a warning. */
export const SURE_FIELD = 0.7;

const TOTAL: Pick<FieldCue, 'field' | 'says' | 'types'> = { field: 'amount', says: saysTotal };

function caveatOn({ origin, evidence, confidence }: Field, language: Language): string {
  if (origin === 'user') return evidence.length > 0 ? '' : ` (${TEXTS[language].entered})`;
  return confidence < SURE_FIELD ? ` (${TEXTS[language].unsure})` : '';
}

function sayField({ document }: Paper, cue: Pick<FieldCue, 'field' | 'says'>, language: Language): DraftStatement[] {
  const { id, title, fields } = document;
  const field = fields[cue.field];
  if (!field) return [];
  const value = plainText(showValue(cue.field, field.value, language, fields.currency?.value));
  const text = cue.says(quoted(title, language), value)[language] + caveatOn(field, language);
  return [{ text: text.replace(/\.?$/, '.'), sources: [{ documentId: id, fields: [cue.field] }] }];
}

const namesOtherAccount = ({ places }: Paper, iban: string): boolean =>
  places.some(({ passage }) => findIbans(passage.text).some(({ value }) => value && value !== iban));

function findingOf(paper: Paper, cue: typeof TOTAL, { query, terms, papers }: Material): Finding[] {
  const { fields } = paper.document;
  const field = fields[cue.field];
  if (!field || cue.types?.every((type) => type !== fields.type?.value)) return [];
  if (query.intents.has('ownAccount') && fields.direction?.value !== 'outgoing') return [];
  const isTotal = cue.field === 'amount';
  const isPartlyPaid =
    isTotal &&
    fields.payable?.value !== field.value &&
    Number(fields.payable?.value) > 0 &&
    fields.balance?.value !== 'refund';
  const isAsked = cue === query.field;
  const isNamed = !query.hasSubject || coversSubject(terms, paper.matched.head);
  // A letter that announces a new account has no such field.
  const mayBeOutdated =
    cue.field === 'iban' && papers.some((other) => follows(other, paper) && namesOtherAccount(other, field.value));
  const cents = isTotal ? Math.abs(toCents(field.value)) : undefined;
  return [
    {
      kind: 'field',
      asks: 'fact',
      papers: [paper],
      own: [],
      fact: 1,
      value:
        cents === undefined
          ? cue.field === 'date'
            ? field.value
            : `#${field.value.replace(/\D/g, '')}`
          : String(cents),
      money: cents === undefined ? undefined : { cents, currency: fields.currency?.value },
      isUnsure: field.confidence < SURE_FIELD,
      isExact: isNamed && !mayBeOutdated && (isAsked || field.origin === 'user'),
      features: { isAsked, isNamed, isPartlyPaid, [`of ${fields.type?.value}`]: !isAsked },
      say: () => [
        ...sayField(paper, cue, query.language),
        ...(isPartlyPaid ? sayField(paper, { field: 'payable', says: LEFT_TO_PAY }, query.language) : []),
      ],
    },
  ];
}

export function fieldFindings(material: Material): Finding[] {
  const { query, papers } = material;
  const cue = query.field ?? (asksForMoney(query) ? TOTAL : undefined);
  return cue ? papers.flatMap((paper) => findingOf(paper, cue, material)) : [];
}
