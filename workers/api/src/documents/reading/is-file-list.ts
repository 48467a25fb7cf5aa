import type { DocumentRow } from '../tables.ts';

/** A ZIP or a mailbox. Its text is only the names of the files in it, which is no place to look for a sender or a day. */
export const isFileList = ({ format }: Pick<DocumentRow, 'format'>): boolean => format === 'zip' || format === 'mbox';
