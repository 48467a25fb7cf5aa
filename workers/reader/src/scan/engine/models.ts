import { gunzipSync } from 'fflate';
// Written by scripts/build/pack-models.ts, which the build command in wrangler.toml runs.
import deu from './.models/deu.traineddata.gz';
import eng from './.models/eng.traineddata.gz';
import fra from './.models/fra.traineddata.gz';
import pol from './.models/pol.traineddata.gz';
import tur from './.models/tur.traineddata.gz';
import { OcrNetwork } from './network.ts';
import { parseTraineddata } from './traineddata.ts';
import { WordList } from './word-list.ts';

const FILES = { deu, eng, fra, pol, tur };

export type OcrModelName = keyof typeof FILES;

export interface OcrModel {
  network: OcrNetwork;
  words: WordList;
}

const loaded = new Map<OcrModelName, OcrModel>();

/** Loaded on first use and then kept. */
export function modelOf(name: OcrModelName): OcrModel {
  const model = loaded.get(name) ?? load(name);
  loaded.set(name, model);
  return model;
}

export function isKnownWord(word: string): boolean {
  return modelOf('deu').words.has(word) || modelOf('eng').words.has(word);
}

function load(name: OcrModelName): OcrModel {
  const data = parseTraineddata(gunzipSync(new Uint8Array(FILES[name])));
  return { network: new OcrNetwork(data), words: new WordList(data) };
}
