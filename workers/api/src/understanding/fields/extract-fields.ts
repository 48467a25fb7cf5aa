import { evidenceAt } from '#schema/documents/evidence.ts';
import type { Candidate, Fields } from '#schema/documents/fields.ts';
import type { Evidence } from '#schema/documents/pages.ts';
import type { OpenedFile } from '#schema/documents/reader.ts';
import type { StatementReading } from '#schema/documents/statement.ts';
import { FIELD_NAMES, type FieldName, FIELDS } from '#schema/documents/vocabulary.ts';
import type { FieldDoubt, ProposedValues, StoredWarning } from '../../documents/index.ts';
import { toCents } from '../../language/index.ts';
import { findWorkEquipment } from './details/find-work-equipment.ts';
import { type FieldFinding, isSure, type ValueOption } from './finding.ts';
import type { FirstPass } from './first-pass.ts';
import { overrideFromXml, xmlValuesOf } from './overrides/e-invoice.ts';
import { type KnownIssuer, type Lesson, overrideFromArchive, overrideFromLessons } from './overrides/lessons.ts';
import { overrideFromMail } from './overrides/mail.ts';
import { weighPaymentCodes } from './overrides/payment-code.ts';
import { overrideFromModel } from './overrides/proposals.ts';
import { overrideFromStatement } from './overrides/statement.ts';
import { weighTillCodes } from './overrides/till-code.ts';
import { withDirection } from './parties/direction.ts';
import { isOwnName, NOBODY, type Residents } from './parties/own-names.ts';
import { readFindings } from './read-findings.ts';
import type { Spot } from './sheet/sheet.ts';
import { isWorthAsking } from './worth-asking.ts';
import { xmlWarnings } from './xml-warnings.ts';

/** What is known about a paper beside its pages. */
export interface OutsideKnowledge extends Pick<OpenedFile, 'mail' | 'e_invoice'> {
  lessons?: readonly Lesson[];
  knownIssuer?: KnownIssuer;
  proposals?: ProposedValues;
  seconded?: ProposedValues;
  residents?: Residents;
  statement?: StatementReading;
}

export interface FieldExtraction {
  fields: Fields;
  doubts: FieldDoubt[];
  warnings: StoredWarning[];
}

const FAIRLY_SURE = 0.65;
/** With a close second, picking one of the two is as quick as saying yes. */
const FAIRLY_SURE_OF_RIVALS = 0.75;
const EVIDENCE_KEPT = 3;
/** Below this, asking what a purchase was for costs more than the tax it could save. */
const WORTH_DEDUCTING_CENTS = 5000;

export const evidenceOf = (spots: readonly Spot[]): Evidence[] =>
  spots.slice(0, EVIDENCE_KEPT).map(({ cell, start, end }) => evidenceAt(cell.row.page, start, end));

const candidateOf = ({ value, spots }: ValueOption): Candidate => ({ value, evidence: evidenceOf(spots) });

function doubtAbout(field: FieldName, { options, confidence, uncertainty }: FieldFinding): FieldDoubt[] {
  if (!uncertainty) return [];
  const fairlySure =
    confidence >= (uncertainty === 'rivals' ? FAIRLY_SURE_OF_RIVALS : FAIRLY_SURE) && uncertainty !== 'model_disagrees';
  return [{ field, reason: uncertainty, fairlySure, candidates: options.map(candidateOf) }];
}

function purposeDoubt({ input }: FirstPass, { amount, currency }: Fields): FieldDoubt[] {
  const matters = amount && currency?.value === 'EUR' && toCents(amount.value) >= WORTH_DEDUCTING_CENTS;
  const item = matters ? findWorkEquipment(input) : undefined;
  if (!item) return [];
  const candidates = Object.keys(FIELDS.purpose.choices ?? {}).map((value) => ({
    value,
    evidence: evidenceOf([item]),
  }));
  return [{ field: 'purpose', reason: 'context', fairlySure: false, candidates }];
}

/** Decides every field: by precedence the XML, the codes, what was learned, then the rules and the model. */
export function extractFields(firstPass: FirstPass, knowledge: OutsideKnowledge = {}): FieldExtraction {
  const { mail, e_invoice: invoice, lessons = [], knownIssuer, proposals = {}, residents = NOBODY } = knowledge;
  const unlessOwn = <Name extends string | null | undefined>(name: Name): Name | undefined =>
    name && isOwnName(name, residents) ? undefined : name;
  const { sheet, isUnreadable } = firstPass.input;
  const { payment, till } = firstPass.codes;
  const hasData = invoice || payment.length > 0 || till.length > 0;
  if (sheet.cells.length === 0 && !isUnreadable && !hasData) return { fields: {}, doubts: [], warnings: [] };

  const stated = invoice && xmlValuesOf(invoice);
  const overrides = [
    mail && overrideFromMail({ ...mail, sender: unlessOwn(mail.sender) }),
    overrideFromModel({ ...proposals, issuer: unlessOwn(proposals.issuer) }, knowledge.seconded),
    overrideFromLessons(lessons),
    knowledge.statement && overrideFromStatement(knowledge.statement),
    stated && overrideFromXml(stated),
    // A merge says what the seller is to be called, not that the XML is wrong.
    stated && overrideFromLessons(lessons.filter((lesson) => lesson.is_merged)),
    knownIssuer && overrideFromArchive(knownIssuer),
  ];
  const known = overrides.filter((override) => override !== undefined);
  const printed = readFindings(firstPass, known);
  const coded = [
    payment.length > 0 ? weighPaymentCodes(payment, printed, firstPass.input, invoice) : undefined,
    invoice ? undefined : weighTillCodes(till, printed),
  ].filter((weighed) => weighed !== undefined);
  const findings =
    coded.length > 0 ? readFindings(firstPass, [...known, ...coded.map(({ override }) => override)]) : printed;

  const fields: Fields = {};
  const doubts: FieldDoubt[] = [];
  for (const field of FIELD_NAMES) {
    const finding = findings[field];
    const [best] = finding.options;
    const isAsked = !isSure(finding) && isWorthAsking(field, findings, firstPass.input);
    if (isAsked) doubts.push(...doubtAbout(field, finding));
    if (best && finding.isTaken && (isAsked || isSure(finding))) {
      fields[field] = {
        ...candidateOf(best),
        confidence: Math.floor(finding.confidence * 100) / 100,
        origin: finding.origin,
      };
    }
  }
  const warnings = [...(stated ? xmlWarnings(firstPass, stated) : []), ...coded.flatMap((weighed) => weighed.warnings)];
  return {
    fields: withDirection(fields, fields, residents),
    doubts: [...doubts, ...purposeDoubt(firstPass, fields)],
    warnings,
  };
}
