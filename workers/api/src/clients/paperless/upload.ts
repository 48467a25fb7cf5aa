import { z } from 'zod';
import { titleSchema } from '#schema/documents/documents.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import { filingNumberSchema, type Refiling } from '#schema/library/filing.ts';
import { todayOf } from '../../agenda/tasks/index.ts';
import {
  cleanFilename,
  documentStore,
  ingest,
  type NewDocument,
  parseEntries,
  receiveFile,
  stemOf,
  type Steps,
  type UploadForm,
} from '../../documents/index.ts';
import { refile } from '../../library/filing/index.ts';
import { parseInput, type Scope } from '../../platform/http/index.ts';
import { createdSchema, tagIdsSchema } from './edit-paper.ts';
import { idSchema } from './ids.ts';
import { markUsed, nameFor, namesFor } from './names.ts';
import { addTask } from './tasks.ts';

const formSchema = z.object({
  file: z.string(),
  title: titleSchema.optional(),
  created: createdSchema.optional(),
  correspondent: idSchema.optional(),
  document_type: idSchema.optional(),
  archive_serial_number: z.coerce.number().pipe(filingNumberSchema).optional(),
  tags: tagIdsSchema,
});

/**
 * Apps fill their form with the file's name and the day of the scan. Neither says anything about the paper, and as its date
 * that day would put its deadlines too late. The phone's day can be one off ours.
 */
async function valuesOf(scope: Scope, { values, entries }: UploadForm): Promise<NewDocument & { refiling: Refiling }> {
  const tags = entries.filter(([name]) => name === 'tags').map(([, id]) => id);
  const form = parseInput(formSchema, { ...Object.fromEntries(values), tags });
  const filename = cleanFilename(form.file);
  const isDated = form.created !== undefined && form.created < dayAfter(await todayOf(scope), -1);
  const entered = {
    ...(isDated && { date: form.created }),
    ...(form.correspondent && { issuer: await nameFor(scope, 'correspondents', form.correspondent) }),
    ...(form.document_type && { type: await nameFor(scope, 'document_types', form.document_type) }),
  };
  return {
    filename,
    title: [filename, stemOf(filename)].includes(form.title?.normalize() ?? '') ? undefined : form.title,
    values: await parseEntries(scope, entered),
    refiling: { add_tags: await namesFor(scope, 'tags', form.tags), filing_number: form.archive_serial_number },
  };
}

/** Gives the id of the upload's task, once the file is safely stored. */
export async function uploadPaper(scope: Scope, steps: Steps, request: Request): Promise<string> {
  const {
    original,
    values: { refiling, ...given },
  } = await receiveFile(scope, request, 'document', (form) => valuesOf(scope, form));
  const { id } = await ingest(scope, original, given);
  const { seq, isReplaced } = await documentStore(scope).row(id);
  const task = await addTask(scope, seq);
  const { add_tags: tags = [], filing_number: number } = refiling;
  if (!isReplaced && (tags.length > 0 || number !== undefined)) await refile(scope, steps, id, refiling);
  await markUsed(scope, 'tags', tags);
  await markUsed(scope, 'correspondents', given.values?.issuer ? [given.values.issuer] : []);
  return task;
}
