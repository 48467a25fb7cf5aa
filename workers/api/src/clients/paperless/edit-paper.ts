import { z } from 'zod';
import { titleSchema } from '#schema/documents/documents.ts';
import { filingNumberSchema, refilingSchema } from '#schema/library/filing.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import { editDocument, type EnteredValues, parseEntries, type Steps } from '../../documents/index.ts';
import { refile } from '../../library/filing/index.ts';
import { parseInput, type Scope } from '../../platform/http/index.ts';
import { changedOwnValues } from './custom-fields.ts';
import { paperlessError } from './errors.ts';
import { idSchema, INBOX_TAG } from './ids.ts';
import { markUsed, nameFor, namesFor } from './names.ts';
import { idOrNull } from './present.ts';
import type { Paper } from './store.ts';

/** Older apps send an instant. Its day counts as it is written. */
export const createdSchema = z
  .string()
  .overwrite((text) => text.slice(0, 10))
  .pipe(z.iso.date());

export const tagIdsSchema = z
  .array(idSchema)
  .max(FILING_LIMITS.tags + 1)
  .transform((ids) => ids.filter((id) => id !== INBOX_TAG));

export const editSchema = z
  .object({
    title: titleSchema,
    created: createdSchema.nullable(),
    created_date: createdSchema.nullable(),
    correspondent: idSchema.nullable(),
    document_type: idSchema.nullable(),
    tags: tagIdsSchema,
    archive_serial_number: filingNumberSchema.nullable(),
    custom_fields: z
      .array(z.object({ field: idSchema, value: z.union([z.string(), z.number(), z.boolean()]).nullish() }))
      .max(FILING_LIMITS.ownValues),
    owner: idSchema.nullable(),
  })
  .partial();
type Edit = z.output<typeof editSchema>;

async function changedValues(scope: Scope, paper: Paper, edit: Edit): Promise<EnteredValues> {
  const shownType = idOrNull(paper.ownType ?? paper.type);
  const { correspondent = idOrNull(paper.issuer), document_type: type = shownType } = edit;
  const date = [edit.created, edit.created_date].find((day) => day && day !== paper.created);
  const values = {
    ...(date && { date }),
    ...(correspondent !== idOrNull(paper.issuer) && { issuer: await nameFor(scope, 'correspondents', correspondent) }),
    ...(type !== shownType && { type: await nameFor(scope, 'document_types', type) }),
  };
  return parseEntries(scope, values);
}

/**
 * Apps send the whole record back. Only what differs is entered, since an entry counts as certain: saving a tag must not
 * confirm a guessed date.
 */
export async function editPaper(scope: Scope, steps: Steps, paper: Paper, edit: Edit): Promise<void> {
  if (edit.owner && paper.visibility !== 'private') throw paperlessError('owner_change');
  const values = await changedValues(scope, paper, edit);
  const refiling = parseInput(refilingSchema, {
    tags: edit.tags && (await namesFor(scope, 'tags', edit.tags, paper.tags)),
    filing_number: edit.archive_serial_number,
    own_values: edit.custom_fields && (await changedOwnValues(scope, paper.ownValues, edit.custom_fields)),
  });
  // First what can still be refused, such as a filing number that is taken.
  await refile(scope, steps, paper.id, refiling);
  await editDocument(scope, steps, paper.id, { title: edit.title === paper.title ? undefined : edit.title, values });
  await markUsed(scope, 'tags', refiling.tags ?? []);
  await markUsed(scope, 'correspondents', values.issuer ? [values.issuer] : []);
}
