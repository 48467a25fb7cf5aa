export type { BuiltInAnswer, CitedDocument, Inquiry, RankedPassage, Source, Statement } from './types.ts';
