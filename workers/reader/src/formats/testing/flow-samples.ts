import { zipOf } from '#archive/testing/zip.ts';
import { envelopeOf, winmailOf } from './make-envelopes.ts';
import { ciiInvoice, ublInvoice } from './make-invoice.ts';
import { compoundFileOf, emlOf, mimePart, msgList, msgProperties, multipart } from './make-mail.ts';
import { docxFiles, odfFiles, paragraph, xlsxFiles } from './make-office.ts';
import { camt, camtEntry, camtStatement, mt940 } from './make-statement.ts';
import { EXCEL_97, WORD_97 } from './office-97.ts';
import { type Content, toBytes } from './read-flow.ts';

export interface FlowSample {
  filename: string;
  format: string;
  bytes: Uint8Array;
  /** What its text must hold. */
  says: string;
  children: number;
  /** The files in it, where it is a ZIP. */
  parts?: Record<string, Content>;
}

const SAYS = 'Größe: 12,50 €';
const ANSI = Buffer.from('Gr\xf6\xdfe: 12,50 \x80', 'latin1');

async function sample(
  filename: string,
  content: Content | Record<string, Content>,
  rest: Partial<FlowSample> = {},
): Promise<FlowSample> {
  const isFile = typeof content === 'string' || content instanceof Uint8Array;
  const file = isFile ? { bytes: toBytes(content) } : { bytes: await zipOf(content), parts: content };
  return { filename, format: filename.split('.')[1] ?? '', says: SAYS, children: 0, ...file, ...rest };
}

const mail = emlOf(
  multipart(
    'mixed',
    mimePart('Content-Type: text/plain; charset=iso-8859-15', ANSI.with(-1, 0xa4)),
    mimePart('Content-Disposition: attachment; filename=Anlage.txt', 'Anlage der E-Mail'),
  ),
);

const outlook = compoundFileOf({
  ...msgProperties({ '0037001F': 'Angebot', '1000001E': ANSI, '00390040': 134_170_000_000_000_000n }),
  ...msgList('recip', msgProperties({ '3001001F': 'Ida Brandt', '0C150003': 1n })),
  ...msgList(
    'attach',
    msgProperties({ '3707001F': 'Anlage.txt', '37010102': toBytes('Anlage aus Outlook\n'.repeat(300)) }),
    msgProperties({ '3701000D': msgProperties({ '001A001F': 'IPM.Note', '1000001F': 'Die Anfrage' }) }),
  ),
});

const word = docxFiles(
  `${paragraph(SAYS, '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>')}<w:tbl><w:tr><w:tc>${paragraph('a')}</w:tc></w:tr></w:tbl>`,
  {
    header1: paragraph('Gartenbau Löwe'),
    numbering: `<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
  },
);

const excel = xlsxFiles(
  {
    Kosten: '<row><c r="A1" t="s"><v>0</v></c><c r="B1" s="1"><v>1234.5</v></c><c r="C1" s="0"><v>46084</v></c></row>',
  },
  {
    sharedStrings: '<si><t>Größe</t></si>',
    styles:
      '<numFmts><numFmt numFmtId="164" formatCode="#,##0.00\\ &quot;€&quot;"/></numFmts><cellXfs><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs>',
  },
);

const writer = odfFiles(
  'text',
  `<text:list text:style-name="L"><text:list-item text:start-value="2"><text:p>${SAYS}<text:s text:c="2"/></text:p></text:list-item></text:list>`,
  '<text:list-style style:name="L"><text:list-level-style-number style:num-format="a" text:display-levels="1"/></text:list-style>',
);

const calc = odfFiles(
  'spreadsheet',
  `<table:table-row table:number-rows-repeated="2"><table:table-cell table:number-columns-repeated="2"><text:p>${SAYS}</text:p></table:table-cell></table:table-row>`,
);

/** One small file of each format without pages. */
export const FLOW_SAMPLES: FlowSample[] = await Promise.all([
  sample('ansi.txt', ANSI, { format: 'text' }),
  sample('unicode.txt', Buffer.from(`\ufeff${SAYS}`, 'utf16le'), { format: 'text' }),
  sample('windows.txt', Buffer.from('Gr\xf6\xdfe: 12,50 \x80', 'latin1'), { format: 'text' }),
  sample('notiz.md', `# Notiz\n\n${SAYS}`, { format: 'markdown' }),
  sample('konto.csv', 'Tag;Zweck;Betrag\n03.03.2026;"Größe; neu";12,50\n', { says: 'Größe; neu\t12,50' }),
  sample(
    'seite.html',
    '<!doctype html><title>Seite</title><ol start=2><li><table><tr><td>Gr&ouml;&szlig;e: 12,50 &euro;<td><pre>a</pre></table></ol>',
  ),
  sample('daten.xml', `<?xml version="1.0"?><Liste><Posten Nr="1">${SAYS}</Posten></Liste>`),
  sample('auszug.xml', camt(camtStatement(camtEntry(-85_000))), { format: 'camt', says: '02.03.2026\t-850,00 EUR' }),
  sample('auszug.sta', mt940(':61:2603020302D850,00NDDT', ':86:105?00LASTSCHRIFT?20SVWZ+Miete?32Holm'), {
    format: 'mt940',
    says: '02.03.2026\t-850,00 EUR\tHolm\tMiete',
  }),
  sample('cii.xml', ciiInvoice(), { says: 'Gesamtbetrag\t1.190,00 EUR', children: 1 }),
  sample('ubl.xml', ublInvoice(), { says: 'Gesamtbetrag\t1.190,00 EUR', children: 1 }),
  sample(
    'brief.rtf',
    String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 Arial;}}\uc1\intbl Gr\'f6\'dfe: 12,50 \u8364?\cell\row{\pict\bin2 }}}}`,
  ),
  sample('brief.docx', word, { says: `I. ${SAYS}` }),
  sample('kosten.xlsx', excel, { says: 'Größe\t1.234,50 €\t03.03.2026' }),
  sample('vertrag.doc', WORD_97),
  sample('kosten.xls', EXCEL_97, { says: 'Größe\t1,234.50 €\t03.03.2026' }),
  sample('brief.odt', writer, { says: `b ${SAYS}` }),
  sample('kosten.ods', calc),
  sample('post.eml', mail, { children: 1 }),
  sample(
    'post.mbox',
    ['Eins', 'Zwei'].map((body) => `From a@b.example Tue Mar  3 00:30:00 2026\n${emlOf(`\r\n${body}\n\n`)}`).join(''),
    { says: 'E-Mail 2.eml', children: 2 },
  ),
  sample('winmail.dat', winmailOf(SAYS, { 'Anlage.txt': 'Anlage aus winmail.dat' }), { format: 'tnef', children: 1 }),
  sample('brief.p7m', envelopeOf(`${SAYS}\n`.repeat(9)), { format: 'text' }),
  sample('post.msg', outlook, { children: 2 }),
  sample(
    'ordner.zip',
    { 'März/Größe.txt': 'Aus dem Ordner', '__MACOSX/._x': 'x' },
    { says: 'März/Größe.txt', children: 1 },
  ),
]);
