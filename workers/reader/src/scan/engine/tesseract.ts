import { gunzipSync } from 'fflate';
import german from '../../../../../node_modules/@tesseract.js-data/deu/4.0.0_best_int/deu.traineddata.gz';
import type { Plane } from '../../picture/plane.ts';
import type { Heap } from '../../wasm.ts';
import { type BaseApi, type Core, startCore } from './core.ts';
import type { Engine, Model, SeenWord } from './engine.ts';

const MODELS: Record<Model, ArrayBuffer> = { deu: german };
const [LSTM_ONLY, WORD] = [1, 3];
const SETTINGS = {
  // The image is one line, as it is. Tesseract's own search for lines loses text in tables and on receipts.
  tessedit_pageseg_mode: '13',
  tessedit_do_invert: '0',
  user_defined_dpi: '300',
};
/** The bindings never free the strings that they return, so now and then the engine starts afresh. */
const LARGEST_KEPT_HEAP = 44 * 2 ** 20;

let warm: Tesseract | undefined;

export async function startTesseract(): Promise<Engine> {
  if (!warm || warm.heap.bytes.length > LARGEST_KEPT_HEAP) {
    const { core, heap } = await startCore();
    warm = new Tesseract(core, heap);
  }
  return warm;
}

export function stopTesseract(): void {
  warm = undefined;
}

class Tesseract implements Engine {
  readonly heap: Heap;
  readonly #core: Core;
  readonly #loaded = new Map<Model, BaseApi>();

  constructor(core: Core, heap: Heap) {
    this.#core = core;
    this.heap = heap;
  }

  readLine({ data, width, height }: Plane, model: Model): SeenWord[] {
    const api = this.#loaded.get(model) ?? this.#load(model);
    this.heap.withCopy(data, (pixels) => api.SetImage(pixels, width, height, 1, width));
    if (api.Recognize(null) !== 0) return [];
    const [iterator, at] = [api.GetIterator(), this.heap.scratch];
    const words: SeenWord[] = [];
    do {
      if (iterator.Empty(WORD)) continue;
      iterator.BoundingBox(WORD, at, at + 4, at + 8, at + 12);
      const [x0, x1] = [this.heap.int(at), this.heap.int(at + 8)];
      words.push({ text: iterator.GetUTF8Text(WORD).trim(), confidence: iterator.Confidence(WORD) / 100, x0, x1 });
    } while (iterator.Next(WORD));
    this.#core.destroy(iterator);
    return words.filter(({ text }) => text);
  }

  #load(model: Model): BaseApi {
    const [api, path] = [new this.#core.TessBaseAPI(), `/${model}.traineddata`];
    this.#core.FS.writeFile(path, gunzipSync(new Uint8Array(MODELS[model])));
    if (api.Init('/', model, LSTM_ONLY) !== 0) throw new Error(`Tesseract cannot load its model ${model}.`);
    this.#core.FS.unlink(path);
    for (const [name, value] of Object.entries(SETTINGS)) api.SetVariable(name, value);
    this.#loaded.set(model, api);
    return api;
  }
}
