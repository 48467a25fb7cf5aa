import { type RankedPassage, retrieve } from '../../../../ask/index.ts';
import type { PromptBlock } from '../../../../platform/model/index.ts';
import { askText } from '../call-model.ts';
import { adoptText, checkText, withRunState } from '../check-text.ts';
import type { StageContext, StageOutcome } from '../context.ts';
import { sectionBody, underTitle } from '../markdown.ts';
import { block } from '../material.ts';
import type { OutlineSection } from '../outline.ts';

const PASSAGES_PER_SECTION = 4;
/**
 * The share of the best passage's score that others need. A draft is hidden with all it was shown, so it is shown
 * little.
 */
const LEAST_SHARE = 0.5;
const WORDS_BEFORE = 50;

const isSame = (one: RankedPassage, other: RankedPassage): boolean =>
  one.document_id === other.document_id && one.page === other.page && one.start === other.start;

async function passagesFor(
  { scope, draft, language }: StageContext,
  section: OutlineSection,
): Promise<RankedPassage[]> {
  if (!draft.inputs.sources_allowed) return [];
  const question = `${draft.inputs.title} ${section.title} ${section.deliverable}`;
  const passages = await retrieve({ ...scope, language }, question);
  const least = LEAST_SHARE * (passages[0]?.score ?? 0);
  return passages.filter(({ score }) => score >= least).slice(0, PASSAGES_PER_SECTION);
}

const asSource = (passage: RankedPassage, all: RankedPassage[]): PromptBlock[] => {
  const { title, fields } = passage.document;
  const number = all.findIndex((one) => isSame(one, passage)) + 1;
  return block('source', passage.text, { number, title, sender: fields.issuer?.value, date: fields.date?.value });
};

export async function writeSection(context: StageContext): Promise<StageOutcome> {
  const { inputs, run } = context.draft;
  const section = run.outline[run.written.length];
  if (!section) throw new Error('The outline has no section left to write.');
  const offered = await passagesFor(context, section);
  const passages = [...run.passages, ...offered.filter((one) => !run.passages.some((known) => isSame(known, one)))];
  for (const { document_id } of offered) context.journal.restsOn(document_id);

  const material = {
    sources: offered.flatMap((passage) => asSource(passage, passages)),
    text_before: block('text_before', run.written.join(' ').split(/\s+/).slice(-WORDS_BEFORE).join(' ')),
    section_to_write: block('section_to_write', JSON.stringify(section)),
  };
  const body = await askText(context, 'section', material, (reply) => sectionBody(reply, section.title));
  const written = [...run.written, `## ${section.title}\n\n${body}`];
  const checked = await checkText(context, underTitle(inputs.title, written.join('\n\n')), passages);
  if (written.length === run.outline.length) {
    return withRunState(adoptText(context, 'draft', checked), { next: 'text_type_check', written: [], passages });
  }
  context.journal.write('current_text.txt', checked.text);
  return { text: checked.text, sources: checked.sources, run: { written, passages } };
}
