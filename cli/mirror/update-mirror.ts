// One pass, after which the folder holds what the archive does.
import { randomInt } from 'node:crypto';
import type { Document } from '#schema/documents/documents.ts';
import type { Language } from '#schema/language/language.ts';
import { type Client, oneLine, RequestError } from '../client/index.ts';
import { CommandError, errorCodeOf } from '../errors.ts';
import { MirrorFolder } from './mirror-folder.ts';
import { allPapers, contentOf, isComposed, versionOf } from './papers.ts';
import type { MirroredFile, MirrorRecord } from './record.ts';
import { pathOf } from './template.ts';

export interface MirrorOptions {
  template: string;
  language: Language;
  private?: boolean;
}

export interface MirrorReport {
  files: number;
  written: number;
  renamed: number;
  removed: number;
  /** Papers that are still being read, and come with a later pass. */
  waiting: number;
  /** Files that stay where they are, and are no longer the mirror's. */
  left: { path: string; reason: 'changed' | 'restored' }[];
  failed: { name: string; message: string }[];
}

interface Pass {
  client: Client;
  options: MirrorOptions;
  folder: MirrorFolder;
  report: MirrorReport;
  /** Sets a mark on the server, once for the pass. */
  mark(): Promise<number>;
}

/** One paper's fault holds up no other. A lost server or token ends the pass. */
async function attempt({ report }: Pass, name: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const isOwnFault = error instanceof RequestError ? ![401, 403, 429].includes(error.status) : errorCodeOf(error);
    if (!isOwnFault || !(error instanceof Error)) throw error;
    report.failed.push({ name: oneLine(name), message: error.message });
  }
}

/** Whether the file is still as it was written. If not, the mirror gives it up. */
async function isOurs({ folder, report }: Pass, file: MirroredFile, thorough = true): Promise<boolean> {
  const state = await folder.stateOf(file, thorough);
  if (state === 'ours') return true;
  if (state === 'changed') report.left.push({ path: file.path, reason: 'changed' });
  await folder.release(file);
  return false;
}

async function mirrorPaper(pass: Pass, paper: Document, known?: MirroredFile): Promise<void> {
  const { client, options, folder, report } = pass;
  const [wanted, version] = [pathOf(options.template, paper, options.language, isComposed(paper)), versionOf(paper)];
  const isUpToDate = known?.wanted === wanted && known.version === version;
  const old = known && (await isOurs(pass, known, !isUpToDate)) ? known : undefined;
  if (old && isUpToDate) return;
  const file = { id: paper.id, wanted, version, mark: old?.mark ?? (await pass.mark()) };
  if (old?.version === version) {
    await folder.place({ ...(await folder.lift(old)), ...file });
    report.renamed++;
    return;
  }
  const content = await folder.receive(contentOf(client, paper));
  if (!isComposed(paper) && content.sha256 !== paper.sha256) {
    report.failed.push({ name: wanted, message: 'The server\'s file is damaged. Run "zettel verify".' });
    return;
  }
  if (old && (await isOurs(pass, old))) await folder.remove(old);
  await folder.place({ ...content, ...file });
  report.written++;
}

export async function updateMirror(
  client: Client,
  root: string,
  record: MirrorRecord,
  options: MirrorOptions,
): Promise<MirrorReport> {
  const { user, role } = await client.get('/api/me');
  if (!record.owner) await record.add({ owner: { userId: user.id, ledger: randomInt(2 ** 47) } });
  if (record.owner?.userId !== user.id)
    throw new CommandError(`${root} mirrors another account or installation. Choose another folder.`);
  if (role === 'former') throw new CommandError('You no longer belong to this household. The mirror stays as it is.');

  const ledger = { path: { ledger: record.owner.ledger } };
  const listed = await allPapers(client);
  const { mark: serverMark } = await client.get('/api/ledgers/{ledger}', ledger);
  const papers = listed.filter(({ visibility }) => options.private || visibility === 'household');
  const report: MirrorReport = { files: 0, written: 0, renamed: 0, removed: 0, waiting: 0, left: [], failed: [] };
  const folder = new MirrorFolder(root, record);
  let newMark: number | undefined;
  const mark = async () => (newMark ??= (await client.post('/api/ledgers/{ledger}/marks', ledger)).mark);
  const pass: Pass = { client, options, folder, report, mark };

  // A paper that a restore has lost was not deleted, and this file may be all that is left of it.
  const [listedIds, wantedIds] = [new Set(listed.map(({ id }) => id)), new Set(papers.map(({ id }) => id))];
  for (const file of [...record.files.values()].filter((one) => one.mark > serverMark)) {
    if (listedIds.has(file.id)) await record.add({ file: { ...file, mark: serverMark } });
    else {
      await folder.release(file);
      report.left.push({ path: file.path, reason: 'restored' });
    }
  }

  for (const file of [...record.files.values()].filter(({ id }) => !wantedIds.has(id))) {
    await attempt(pass, file.path, async () => {
      if (!(await isOurs(pass, file))) return;
      await folder.remove(file);
      report.removed++;
    });
  }

  const known = new Map([...record.files.values()].map((file) => [file.id, file]));
  for (const paper of papers) {
    if (paper.status === 'QUEUED' || paper.status === 'READING') report.waiting++;
    else await attempt(pass, paper.title, () => mirrorPaper(pass, paper, known.get(paper.id)));
  }
  await folder.tidy();
  return { ...report, files: record.files.size };
}
