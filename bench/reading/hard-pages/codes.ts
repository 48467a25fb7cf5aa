// Pages with a code, in the sizes in which each kind is printed.
import { readFileSync } from 'node:fs';
import { prepareZXingModule, writeBarcode, type WriterOptions } from 'zxing-wasm/writer';
import { billLines, paragraphs, sheetOf } from './bill.ts';
import { type HardPage, pick, type Press, type Wear } from './press.ts';

interface CodeKind {
  format: WriterOptions['format'];
  textOf(number: number): string;
  /** In millimetres. */
  widths: number[];
  height?: number;
  isAlone?: boolean;
  /** Laid over its middle. */
  cover?: string;
  isFaded?: boolean;
}

const signature = (number: number, length: number): string =>
  Buffer.from(Array.from({ length }, (_, at) => (at * at * 31 + number * 17 + at) % 256)).toString('base64');

const label = (number: number): string => `ASN${String(100 + number).padStart(5, '0')}`;

export const CODE_KINDS: Record<string, CodeKind> = {
  GiroCode: {
    format: 'QRCode',
    textOf: (number) =>
      `BCD\n002\n1\nSCT\n\nGärtnerei Ahlers\nDE50210500009911223344\nEUR${number + 80}.40\n\n\nRechnung ${4100 + number}`,
    widths: [20, 25, 32],
  },
  'Swiss QR-bill': {
    format: 'QRCode',
    textOf: (number) =>
      `SPC\n0200\n1\nCH5631999000000471125\nS\nVelohaus Amrein AG\nSeeweg\n4\n3005\nBern\nCH\n\n\n\n\n\n\n\n${number + 80}.35\nCHF\nS\nIlse Brandt\nAmselweg\n3\n3012\nBern\nCH\nQRR\n000000000000000000002604176\nService\nEPD`,
    widths: [46],
    cover: 'width: 7mm; height: 7mm; background: #000; outline: 0.5mm solid #fff',
  },
  'TSE code, faded': {
    format: 'QRCode',
    textOf: (number) =>
      `V0;KASSE-${number};Kassenbeleg-V1;Beleg^${number}.05_3.00_0.00_0.00_0.00^${number + 3}.05:Bar;13;4413;2026-03-02T11:29:48.000Z;2026-03-02T11:29:49.000Z;ecdsa-plain-SHA384;unixTime;${signature(number, 96)};${signature(number + 1, 97)}`,
    widths: [30, 36, 44],
    isFaded: true,
  },
  'ASN label, QR': { format: 'QRCode', textOf: label, widths: [7, 8, 10] },
  'ASN label, bars': { format: 'Code128', textOf: label, widths: [30, 36, 45], height: 7 },
  'Separator, bars': { format: 'Code39', textOf: () => 'PATCHT', widths: [60, 100, 150], height: 30, isAlone: true },
  'Separator, QR': { format: 'QRCode', textOf: () => 'PATCHT', widths: [30, 60, 120], isAlone: true },
};

prepareZXingModule({
  overrides: { wasmBinary: readFileSync(new URL(import.meta.resolve('zxing-wasm/writer/zxing_writer.wasm'))).buffer },
});

/** As a PDF with the code drawn, as one with the code as an image, and in each kind of scan. */
export async function codePages(press: Press, kind: CodeKind, number: number): Promise<HardPage[]> {
  const code = kind.textOf(number);
  const { svg, image } = await writeBarcode(code, { format: kind.format, addQuietZones: false, scale: 4 });
  const width = pick(kind.widths, number);
  const size = `width: ${width}mm; height: ${kind.height ?? width}mm`;
  const pageWith = (figure: string): string =>
    sheetOf(
      number,
      `${kind.isAlone ? '<p>Trennblatt</p>' : paragraphs(billLines(number))}
      <div style="${size}; margin: 5mm ${(number * 7) % 20}mm; display: grid; place-items: center; ${kind.isFaded ? 'opacity: 0.4' : ''}">
      ${figure}<div style="grid-area: 1/1; ${kind.cover ?? ''}"></div></div><p>Vielen Dank für Ihren Auftrag.</p>`,
    );
  const fitting = `style="${size}; grid-area: 1/1" preserveAspectRatio="none"`;
  const drawn = pageWith(svg.replace(/<svg width="(\d+)" height="(\d+)"/, `<svg ${fitting} viewBox="0 0 $1 $2"`));
  const png = Buffer.from((await image?.arrayBuffer()) ?? new ArrayBuffer(0)).toString('base64');
  const files = [
    await press.pdf(drawn),
    await press.pdf(pageWith(`<img ${fitting} src="data:image/png;base64,${png}">`)),
  ];
  for (const wear of ['clean', 'worn', 'sideways', 'photo'] satisfies Wear[]) files.push(await press.scan(drawn, wear));
  return files.map((file) => ({ file, code }));
}
