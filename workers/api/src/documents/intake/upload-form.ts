import { decodeField, make, type MultipartError } from 'multipasta';
import { ApiError } from '../../platform/http/index.ts';

/** Room for each tag as a field of its own. */
const MOST_FIELDS = 120;
const FIELD_BYTES = 4096;

const faultsOf = (field: string) => ({
  not_multipart: {
    de: `Bitte senden Sie die Datei als multipart/form-data im Feld „${field}“.`,
    en: `Please send the file as multipart/form-data in the field "${field}".`,
  },
  cut_off: {
    de: 'Die Übertragung ist unvollständig. Bitte laden Sie die Datei noch einmal hoch.',
    en: 'The upload is incomplete. Please send the file again.',
  },
  several_files: {
    de: `Bitte senden Sie je Anfrage genau eine Datei, im Feld „${field}“.`,
    en: `Please send exactly one file a request, in the field "${field}".`,
  },
  form_too_large: {
    de: `Das Formular hat zu viele oder zu lange Felder. Erlaubt sind ${MOST_FIELDS} mit je ${FIELD_BYTES} Bytes, und die Datei im Feld „${field}“.`,
    en: `The form has too many or too long fields. It takes ${MOST_FIELDS} of ${FIELD_BYTES} bytes each, and the file in the field "${field}".`,
  },
});
type Fault = keyof ReturnType<typeof faultsOf>;

const PARSER_FAULTS: Partial<Record<MultipartError['_tag'], Fault>> = {
  EndNotReached: 'cut_off',
  ReachedLimit: 'form_too_large',
};

const DASH = 0x2d;

/** The parser misreads a form whose chunks part the two closing dashes, so a chunk that ends in one waits for the next. */
async function* withDashesWhole(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let held = new Uint8Array();
  for await (const chunk of chunks) {
    const joined = held.length > 0 ? new Uint8Array(await new Blob([held, chunk]).arrayBuffer()) : chunk;
    const cut = joined.at(-1) === DASH ? Math.max(0, joined.length - 2) : joined.length;
    held = joined.slice(cut);
    if (cut > 0) yield joined.subarray(0, cut);
  }
  if (held.length > 0) yield held;
}

export interface UploadForm {
  /** The file's bytes as they arrive. It ends only after the whole form has, and throws if the form is broken. */
  file: AsyncIterable<Uint8Array>;
  /** Complete once `file` has ended. */
  values: Map<string, string>;
  /** The same without the file's name, with every value of a field that is repeated. */
  entries: [string, string][];
}

/** Reads an upload without holding its file in memory, as `formData()` would. The file's name becomes the value `file`. */
export function uploadForm({ body, headers }: Request, fileField = 'file'): UploadForm {
  const formError = (reason: Fault): ApiError => new ApiError('INVALID_INPUT', faultsOf(fileField)[reason], { reason });
  const entries: UploadForm['entries'] = [];
  const values = new Map<string, string>();
  const arrived: Uint8Array[] = [];
  let fault: Fault | undefined;

  const parser = make({
    headers: { 'content-type': headers.get('content-type') ?? '' },
    maxParts: MOST_FIELDS,
    maxFieldSize: FIELD_BYTES,
    isFile: (info) => info.name === fileField || Boolean(info.filename),
    onField(info, value) {
      if (value.length === 0 || info.name === 'file') return;
      const text = decodeField(info, value);
      values.set(info.name, text);
      entries.push([info.name, text]);
    },
    onFile(info) {
      if (info.name !== fileField || values.has('file')) fault ??= 'several_files';
      values.set('file', info.filename ?? '');
      return (chunk) => void (chunk && arrived.push(chunk));
    },
    onError: ({ _tag: tag }) => void (fault ??= PARSER_FAULTS[tag] ?? 'not_multipart'),
    onDone() {},
  });

  async function* file(): AsyncGenerator<Uint8Array> {
    if (!body || fault) throw formError('not_multipart');
    for await (const chunk of withDashesWhole(body)) {
      parser.write(chunk);
      if (fault) throw formError(fault);
      yield* arrived.splice(0);
    }
    parser.end();
    if (fault || !values.has('file')) throw formError(fault ?? 'not_multipart');
    yield* arrived;
  }

  return { file: file(), values, entries };
}
