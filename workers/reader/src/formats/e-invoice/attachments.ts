import { childName } from '../child-name.ts';
import { damaged } from '../flow-refusals.ts';
import type { Child } from '../format.ts';
import { contentOf } from '../xml/element.ts';
import type { Invoice } from './invoice.ts';
import { present } from './values.ts';

function fromBase64(text: string): Uint8Array {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    throw damaged('XML', { de: 'Die Anlage ist kein gültiges Base64', en: 'the attachment is not valid base64' });
  }
}

/** The files inside the invoice. Those that it only links to are never fetched. */
export const attachmentsOf = (invoice: Invoice): Child[] =>
  present(invoice.attachments.map(({ content }) => content))
    .filter((content) => contentOf(content).trim())
    .map((content, index) => ({
      filename: childName(content.attributes.filename, `Anlage ${index + 1}`),
      bytes: () => fromBase64(contentOf(content)),
    }));
