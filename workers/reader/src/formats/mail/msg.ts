import { compoundFileWith, openCompoundFile } from '../archive/compound-file.ts';
import type { FlowFormat } from '../format.ts';
import { withSignedContent } from './eml.ts';
import { childrenOf, documentOf, type MailMessage } from './message.ts';
import { MsgProperties } from './msg-properties.ts';
import { messageOf } from './outlook-message.ts';
import { withWinmail } from './with-winmail.ts';

/** Outlook keeps a signed mail's text and attachments as they came, in one attachment [MS-OXOSMIME]. */
async function readMsg(bytes: Uint8Array): Promise<MailMessage> {
  const properties = new MsgProperties(openCompoundFile(bytes));
  const message = messageOf(properties);
  return /\.SMIME/i.test(properties.text('messageClass') ?? '') ? withSignedContent(message) : withWinmail(message);
}

export const MSG: FlowFormat = {
  name: 'msg',
  mimeType: 'application/vnd.ms-outlook',
  matches: compoundFileWith(/^__substg1\.0_/i),
  read: async (bytes) => documentOf(await readMsg(bytes)),
  async *children(bytes) {
    yield* childrenOf(await readMsg(bytes));
  },
};
