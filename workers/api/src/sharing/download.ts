import { type ZipEntry, zipStream } from '#archive/zip-stream.ts';
import { asOriginal, downloadable, originalKey, storedObject } from '../documents/index.ts';
import { attachment, logError, type Scope } from '../platform/http/index.ts';
import { shareError } from './errors.ts';
import { TEXTS } from './texts.ts';
import { papersOf, type ShownPaper, type Visit } from './visit.ts';

const fileOf = async (scope: Scope, { id }: ShownPaper): Promise<Response> =>
  asOriginal(scope, await downloadable(scope, id));

/** An original takes no query, of which a request has too few for a whole year. */
async function contentOf(scope: Scope, paper: ShownPaper): Promise<Pick<ZipEntry, 'content' | 'size'>> {
  if (paper.fileId) {
    const { body, size } = await storedObject(scope.env.FILES, originalKey(paper.fileId));
    return { content: body, size };
  }
  const pdf = await (await fileOf(scope, paper)).blob();
  return { content: pdf.stream(), size: pdf.size };
}

async function* entriesOf(scope: Scope, papers: ShownPaper[]): AsyncGenerator<ZipEntry> {
  const { missing, missingFile } = TEXTS[scope.language];
  const lacking: string[] = [];
  for (const paper of papers) {
    const content = await contentOf(scope, paper).catch((error) => logError('share', error));
    if (content) yield { path: paper.name, ...content };
    else lacking.push(paper.name);
  }
  if (lacking.length > 0) yield { path: missingFile, content: [missing, ...lacking, ''].join('\r\n') };
}

const named = (body: ReadableStream | null, type: string, name: string): Response =>
  new Response(body, { headers: { 'content-type': type, 'content-disposition': attachment(name) } });

/** One paper, or without a number all as a ZIP. */
export async function download(visit: Visit, number: number | undefined): Promise<Response> {
  const { scope } = visit;
  const papers = (await papersOf(visit)).filter((paper) => number === undefined || paper.number === number);
  const [first] = papers;
  if (!first) throw shareError('ticket_gone');
  if (number === undefined)
    return named(zipStream(entriesOf(scope, papers)), 'application/zip', TEXTS[scope.language].archive);
  const { body, headers } = await fileOf(scope, first);
  return named(body, headers.get('content-type') ?? 'application/octet-stream', first.name);
}
