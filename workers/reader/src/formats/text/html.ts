import { decodeText } from '#schema/platform/decode-text.ts';
import { markupTooLarge } from '../errors.ts';
import { FLOW_LIMITS } from '../flow-limits.ts';
import type { FlowFormat } from '../format.ts';
import { withParts } from '../with-parts.ts';
import { dataUrlsIn } from './data-urls.ts';
import { decodeHead } from './head.ts';
import { htmlText } from './html-text.ts';
import { isText } from './plain.ts';

const PAGE_START = /^<(!doctype\s+html|html|head|body|meta)[\s>]/i;
const FRAGMENT_START = /^<(div|table|p|h[1-6]|span|style|font|center|ul)[\s>]/i;

/** The text after any XML declaration and comments. */
function afterProlog(head: string): string {
  const rest = head.trimStart();
  const closer = rest.startsWith('<!--') ? '-->' : '?>';
  const end = /^<(!--|\?)/.test(rest) ? rest.indexOf(closer) : -1;
  return end < 0 ? rest : afterProlog(rest.slice(end + closer.length));
}

function isHtml(bytes: Uint8Array, filename: string): boolean {
  const start = afterProlog(decodeHead(bytes));
  const isNamed = /\.x?html?$/i.test(filename) && /<[a-z!]/i.test(start);
  const isFragment = FRAGMENT_START.test(start) && !/\.(md|markdown|txt|xml)$/i.test(filename);
  return (PAGE_START.test(start) || isNamed || isFragment) && isText(bytes);
}

export function decodeHtml(bytes: Uint8Array, charset?: string): string {
  if (bytes.length > FLOW_LIMITS.markupBytes) throw markupTooLarge('HTML');
  const declared = /(?:charset|encoding)\s*=[\s"']*([\w-]+)/i.exec(decodeHead(bytes))?.[1];
  return decodeText(bytes, charset ?? declared);
}

export const HTML: FlowFormat = {
  name: 'html',
  mimeType: 'text/html',
  matches: isHtml,
  ...withParts((bytes) => {
    const html = decodeHtml(bytes);
    const inside = dataUrlsIn(html);
    const isPicture = ({ mimeType }: { mimeType: string }): boolean => mimeType.startsWith('image/');
    return {
      ...htmlText(html),
      pictures: inside.filter(isPicture),
      files: inside.filter((one) => !isPicture(one)),
      unread: {},
    };
  }),
};
