import type { Opened } from '#schema/reader.ts';

/** What every entry in the table of readers has. The first one that matches a file reads it. */
interface Signature {
  name: string;
  mimeType: string;
  matches(bytes: Uint8Array, filename: string): boolean;
}

/** A format without pages of its own. `read` and `children` throw `Refused` for what can never be read. */
export interface FlowFormat extends Signature {
  read(bytes: Uint8Array, filename: string): FlowDocument | Promise<FlowDocument>;
  children?(bytes: Uint8Array): Iterable<Child> | AsyncIterable<Child>;
}

export interface FlowDocument extends Pick<Opened, 'title' | 'mail' | 'e_invoice'> {
  /** A form feed is a page break. */
  text: string;
  hasChildren?: boolean;
}

export interface Child {
  filename: string;
  /** Throws `Refused` where this one entry cannot be taken out. */
  bytes(): Uint8Array;
}
