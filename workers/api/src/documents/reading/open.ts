import { and, eq, gt } from 'drizzle-orm';
import type { Opened } from '#schema/reader.ts';
import type { Scope } from '../../http/index.ts';
import type { Job } from '../../jobs/index.ts';
import { type Statement, unseal } from '../../storage/index.ts';
import { partsOf, readFile } from '../call-reader.ts';
import { imageKey, unlockedKey } from '../file-keys.ts';
import { saveImage } from '../pages/images.ts';
import { savePages } from '../pages/store.ts';
import { files, pages } from '../tables.ts';
import { scheduleOpening, scheduleRecognition, scheduleUnderstanding, scheduleUnpacking } from './orders.ts';
import { type FileRow, loadUpload, morePagesRead, noteProgress } from './subject.ts';

/** What the first batch tells about the whole file. */
function describe(scope: Scope, documentId: string, file: FileRow, opened: Opened, isUnlocked: boolean): Statement[] {
  const { db } = scope;
  const { title, mail, e_invoice } = opened;
  return [
    db
      .update(files)
      .set({
        mimeType: opened.mime_type,
        readerVersion: opened.reader_version,
        stated: { title, mail, e_invoice },
        hasUnlockedCopy: file.hasUnlockedCopy || isUnlocked,
        sealedPassword: null,
      })
      .where(eq(files.id, file.id)),
    db.delete(pages).where(and(eq(pages.fileId, file.id), gt(pages.number, opened.page_count))),
    noteProgress(scope, documentId, {
      format: opened.format,
      hasImages: opened.has_images,
      pageCount: opened.page_count,
    }),
    ...(opened.has_children ? scheduleUnpacking(scope, documentId, 0) : []),
  ];
}

/** Reads one batch of pages as far as that takes no OCR, and schedules what is left. */
export async function open(scope: Scope, { subject, part: from }: Job): Promise<Statement[]> {
  const { env } = scope;
  const { document, file } = await loadUpload(scope, subject);
  const password = (file.sealedPassword && (await unseal(env, file.sealedPassword))) || undefined;
  const reply = await partsOf<Opened>(
    await readFile(env, file, 'open', { from, filename: document.filename, password }),
  );
  const opened = reply.json;
  const [[thumbnail], [unlocked]] = [reply.files('thumbnail'), reply.files('unlocked')];

  const [savedPages, understanding] = await Promise.all([
    savePages(scope, file.id, opened.reader_version, opened.pages),
    scheduleUnderstanding(scope, subject),
    thumbnail && saveImage(env.FILES, imageKey(file.id, opened.reader_version, 'thumbnail', from), thumbnail),
    unlocked && env.FILES.put(unlockedKey(file.id), unlocked),
  ]);
  return [
    ...(from === 1 ? describe(scope, subject, file, opened, Boolean(unlocked)) : []),
    ...savedPages,
    noteProgress(scope, subject, { status: 'READING', error: null, pagesRead: morePagesRead(opened.pages.length) }),
    ...scheduleRecognition(scope, subject, opened.scanned),
    ...(opened.next === null ? [] : scheduleOpening(scope, subject, opened.next)),
    understanding,
  ];
}
