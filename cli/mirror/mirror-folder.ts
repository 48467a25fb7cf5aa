// All that the mirror does on the disk. It changes a file only if it wrote it, and the bytes are still the same.
import { createWriteStream, existsSync, type Stats } from 'node:fs';
import { lstat, mkdir, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { numberedName } from '#archive/file-names.ts';
import { digestOfFile } from '../backup/index.ts';
import { errorCodeOf } from '../errors.ts';
import type { MirroredFile, MirrorRecord } from './record.ts';

/** Holds the record, the lock, and a file until it is whole. */
export const OWN_FOLDER = '.zettel-mirror';

type Content = Pick<MirroredFile, 'sha256' | 'size' | 'modifiedAt'>;

const statsOf = (path: string): Promise<Stats | null> =>
  lstat(path).catch((error: unknown) =>
    ['ENOENT', 'ENOTDIR'].includes(errorCodeOf(error) ?? '') ? null : Promise.reject(error),
  );

/** Names that differ only in case are one file on most disks. */
const folded = (path: string): string => path.toUpperCase().toLowerCase();

export class MirrorFolder {
  readonly #root: string;
  readonly #record: MirrorRecord;
  readonly #incoming: string;
  readonly #taken: Set<string>;

  constructor(root: string, record: MirrorRecord) {
    this.#root = root;
    this.#record = record;
    this.#incoming = join(root, OWN_FOLDER, 'incoming');
    this.#taken = new Set([...record.files.keys()].map(folded));
  }

  /** Size and time are enough to leave a file in peace. Before one is changed, `thorough` reads it. */
  async stateOf(file: MirroredFile, thorough = false): Promise<'ours' | 'changed' | 'missing'> {
    const path = join(this.#root, file.path);
    const stats = await statsOf(path);
    if (!stats) return 'missing';
    if (!stats.isFile() || stats.size !== file.size) return 'changed';
    if (!thorough && stats.mtimeMs === file.modifiedAt) return 'ours';
    return (await digestOfFile(path)).sha256 === file.sha256 ? 'ours' : 'changed';
  }

  /** Leaves the file where it is, as somebody else's. */
  async release({ path }: MirroredFile): Promise<void> {
    await this.#record.add({ gone: path });
    this.#taken.delete(folded(path));
  }

  async remove(file: MirroredFile): Promise<void> {
    await rm(join(this.#root, file.path));
    await this.release(file);
  }

  /** Stores what `place` will put into the mirror. */
  async receive(chunks: AsyncIterable<Uint8Array>): Promise<Content> {
    await pipeline(chunks, createWriteStream(this.#incoming, { flush: true }));
    return { ...(await digestOfFile(this.#incoming)), modifiedAt: (await lstat(this.#incoming)).mtimeMs };
  }

  /** Takes a file out, for `place` to put elsewhere. */
  async lift(file: MirroredFile): Promise<Content> {
    await rename(join(this.#root, file.path), this.#incoming);
    await this.release(file);
    return file;
  }

  /** Gives the path, which has a number if the wanted one is taken. */
  async place(file: Omit<MirroredFile, 'path'>): Promise<string> {
    await this.#makeFolders(file.wanted);
    let path = file.wanted;
    for (let number = 2; this.#taken.has(folded(path)) || (await statsOf(join(this.#root, path))); number++)
      path = numberedName(file.wanted, number);
    await this.#record.add({ file: { ...file, path } });
    this.#taken.add(folded(path));
    // Fails if a file has appeared meanwhile, which the renaming would replace.
    await writeFile(join(this.#root, path), '', { flag: 'wx' });
    await rename(this.#incoming, join(this.#root, path));
    return path;
  }

  async #makeFolders(path: string): Promise<void> {
    const levels = path.split('/');
    for (let depth = 1; depth < levels.length; depth++) {
      const folder = levels.slice(0, depth).join('/');
      if (existsSync(join(this.#root, folder))) continue;
      await this.#record.add({ folder });
      await mkdir(join(this.#root, folder));
    }
  }

  /** Removes the folders that it made and has emptied, unless somebody has put something there. */
  async tidy(): Promise<void> {
    await rm(this.#incoming, { force: true });
    const used = new Set(
      [...this.#record.files.keys()].flatMap((path) =>
        path.split('/').map((_, depth, levels) => levels.slice(0, depth).join('/')),
      ),
    );
    for (const folder of [...this.#record.folders].sort((a, b) => b.length - a.length)) {
      if (used.has(folder)) continue;
      const isGone = await rmdir(join(this.#root, folder)).then(
        () => true,
        (error: unknown) => errorCodeOf(error) === 'ENOENT',
      );
      if (isGone) await this.#record.add({ gone: folder });
    }
    await this.#record.compact();
  }
}
