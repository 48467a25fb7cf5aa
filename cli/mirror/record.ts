// Which files and folders of a mirror are its own. A line is added before its file appears, so a crash disowns none.
import { appendFile, readFile, rename, writeFile } from 'node:fs/promises';
import { nullIfAbsent } from '../backup/index.ts';

export interface MirroredFile {
  id: string;
  /** Below the mirror, with forward slashes. */
  path: string;
  /** The path that the template gave, before a number was added. */
  wanted: string;
  /** Changes when the content has to be fetched again. */
  version: string;
  sha256: string;
  size: number;
  modifiedAt: number;
  /** The server's ledger mark from when the paper was seen. A server with an earlier one has been restored. */
  mark: number;
}

export interface MirrorOwner {
  userId: string;
  ledger: number;
}

type Line = { owner: MirrorOwner } | { file: MirroredFile } | { folder: string } | { gone: string };

const isInside = (path: string): boolean => path.split(/[/\\]/).every((level) => !/^(\.|$)/.test(level));

function parse(text: string): Line[] {
  try {
    return [JSON.parse(text)];
  } catch {
    // Empty, or cut off by a crash before its file appeared.
    return [];
  }
}

export class MirrorRecord {
  owner?: MirrorOwner;
  /** By path. */
  readonly files = new Map<string, MirroredFile>();
  readonly folders = new Set<string>();
  readonly #path: string;
  #hasGrown = false;

  private constructor(path: string) {
    this.#path = path;
  }

  static async open(path: string): Promise<MirrorRecord> {
    const record = new MirrorRecord(path);
    const text = (await readFile(path, 'utf8').catch(nullIfAbsent)) ?? '';
    for (const line of text.split('\n').flatMap(parse)) record.#apply(line);
    return record;
  }

  #apply(line: Line): void {
    if ('owner' in line) this.owner = line.owner;
    if ('file' in line && isInside(line.file.path)) this.files.set(line.file.path, line.file);
    if ('folder' in line && isInside(line.folder)) this.folders.add(line.folder);
    if ('gone' in line) for (const kind of [this.files, this.folders]) kind.delete(line.gone);
  }

  async add(line: Line): Promise<void> {
    await appendFile(this.#path, `\n${JSON.stringify(line)}`, { flush: true });
    this.#apply(line);
    this.#hasGrown = true;
  }

  /** Leaves only what holds now, and so no name of a paper that has gone. */
  async compact(): Promise<void> {
    if (!this.#hasGrown || !this.owner) return;
    const lines: Line[] = [
      { owner: this.owner },
      ...[...this.folders].map((folder) => ({ folder })),
      ...[...this.files.values()].map((file) => ({ file })),
    ];
    await writeFile(`${this.#path}.new`, lines.map((line) => JSON.stringify(line)).join('\n'), { flush: true });
    await rename(`${this.#path}.new`, this.#path);
    this.#hasGrown = false;
  }
}
