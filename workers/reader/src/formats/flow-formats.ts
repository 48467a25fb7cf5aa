import type { FlowFormat } from './format.ts';
import { MARKDOWN, PLAIN_TEXT } from './text/plain.ts';
import { XML } from './xml/xml.ts';

/** Tried in order: from the most telling signature to plain text. */
export const FLOW_FORMATS: readonly FlowFormat[] = [XML, MARKDOWN, PLAIN_TEXT];
