import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const sample = (filename) =>
  readFileSync(join(import.meta.dirname, '../../../../../frontend/public/samples', filename));

/** A PDF with one line of real text on each page. */
export function pdfOf(lines) {
  const pages = lines.flatMap((line, index) => {
    const content = `BT /F1 12 Tf 72 760 Td (${line}) Tj ET`;
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F1 3 0 R >> >> /Contents ${5 + 2 * index} 0 R >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ];
  });
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${lines.length} /Kids [${lines.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...pages,
  ];
  let body = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${body}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
}

export const numberedLines = (count, name) =>
  Array.from({ length: count }, (_, index) => `Dies ist Blatt ${index + 1} im Stapel ${name}.`);

export const unclearNote = (number) => `Zettel ${number}
Rechnung oder Angebot
05.02.2026   19.02.2026
Gesamt 84,50 EUR
Gesamt 61,20 EUR
`;
