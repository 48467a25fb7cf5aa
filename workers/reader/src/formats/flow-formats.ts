import { ZIP } from './archive/zip.ts';
import { CAMT } from './bank/camt.ts';
import { MT940 } from './bank/mt940.ts';
import type { FlowFormat } from './format.ts';
import { EML } from './mail/eml.ts';
import { MBOX } from './mail/mbox.ts';
import { MSG } from './mail/msg.ts';
import { TNEF } from './mail/tnef.ts';
import { DOC } from './office/doc/doc.ts';
import { DOCX } from './office/docx.ts';
import { ODS, ODT } from './office/odf.ts';
import { RTF } from './office/rtf.ts';
import { XLS } from './office/xls/xls.ts';
import { XLSX } from './office/xlsx.ts';
import { CSV } from './text/csv.ts';
import { HTML } from './text/html.ts';
import { MARKDOWN, PLAIN_TEXT } from './text/plain.ts';
import { ENCRYPTED_OFFICE, UNSUPPORTED_FORMATS } from './unsupported-formats.ts';
import { XML } from './xml/xml.ts';

/** Tried in order: from the most telling signature to plain text. */
export const FLOW_FORMATS: readonly FlowFormat[] = [
  ENCRYPTED_OFFICE,
  DOCX,
  XLSX,
  ODT,
  ODS,
  DOC,
  XLS,
  MSG,
  TNEF,
  ...UNSUPPORTED_FORMATS,
  ZIP,
  RTF,
  MBOX,
  EML,
  HTML,
  CAMT,
  XML,
  MT940,
  CSV,
  MARKDOWN,
  PLAIN_TEXT,
];
