import { decodeBase64 } from '../mail/large-parts.ts';

const DATA_URL = /(?:src|href|data)=["']data:(image\/(?:png|jpe?g|gif|bmp|webp)|application\/pdf);base64,/gi;

/** The pictures and PDFs that are written into a web page itself. */
export function dataUrlsIn(html: string): { filename: string; mimeType: string; bytes(): Uint8Array }[] {
  return Array.from(html.matchAll(DATA_URL), ({ 0: start, 1: type = '', index }, count) => {
    const [from, mimeType] = [index + start.length, type.toLowerCase()];
    const quote = start.includes('"') ? '"' : "'";
    return {
      filename: `${mimeType.startsWith('image') ? 'Bild' : 'Anlage'} ${count + 1}.${mimeType.split('/')[1]}`,
      mimeType,
      bytes: () => decodeBase64(new TextEncoder().encode(html.slice(from, Math.max(from, html.indexOf(quote, from))))),
    };
  });
}
