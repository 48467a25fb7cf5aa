import { leftOutSchema } from '#schema/takeout/takeout.ts';
import { bookingSection, statementSection } from './bookings.ts';
import { calendarSection } from './calendars.ts';
import { conversationSection } from './conversations.ts';
import { documentSection } from './documents/section.ts';
import { draftSection } from './drafts.ts';
import { noteSection } from './notes.ts';
import { ownFieldSection, ownTypeSection } from './own-kinds.ts';
import { paperWaiverSection } from './paper-waivers.ts';
import { assignedSection, paperlessSection } from './paperless.ts';
import { paymentSection } from './payments.ts';
import { hoursSection, planSection } from './planning.ts';
import { profileSection } from './profile.ts';
import { promptSection } from './prompts.ts';
import { caseChoiceSection, linkSection } from './relations.ts';
import { ruleSection } from './rules.ts';
import { searchSection } from './searches.ts';
import { leftOut, type TakeoutSection } from './section.ts';
import { taskSection } from './tasks.ts';
import { taxChoiceSection } from './tax-choices.ts';

/** What the sender left out, for the report. */
const remarkSection: TakeoutSection = {
  kind: 'remarks',
  label: { de: 'Hinweise', en: 'Remarks' },
  async importRecord(_context, data) {
    const remarks = leftOutSchema.safeParse(data).data;
    return remarks ? { remarks } : leftOut('remarks', 'invalid_record');
  },
};

/** In the order of an export, in which a record names only what came before it. */
export const SECTIONS: TakeoutSection[] = [
  profileSection,
  ownTypeSection,
  ownFieldSection,
  documentSection,
  linkSection,
  caseChoiceSection,
  statementSection,
  bookingSection,
  paymentSection,
  paperWaiverSection,
  taxChoiceSection,
  searchSection,
  ruleSection,
  noteSection,
  taskSection,
  hoursSection,
  planSection,
  calendarSection,
  conversationSection,
  draftSection,
  promptSection,
  paperlessSection,
  assignedSection,
  remarkSection,
];

export const sectionOf = (kind: string): TakeoutSection | undefined =>
  SECTIONS.find((section) => section.kind === kind);
