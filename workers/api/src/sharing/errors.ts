import { SHARE_LIMITS } from '#schema/sharing/share-limits.ts';
import { defineErrors } from '../platform/http/index.ts';

export const shareError = defineErrors({
  share_gone: {
    code: 'NOT_FOUND',
    de: 'Dieser Link ist abgelaufen, zurückgezogen oder unvollständig. Bitten Sie um einen neuen.',
    en: 'This link has expired, was withdrawn or is incomplete. Please ask for a new one.',
  },
  password_needed: {
    code: 'FORBIDDEN',
    de: 'Für diesen Link brauchen Sie ein Passwort.',
    en: 'This link needs a password.',
  },
  wrong_share_password: { code: 'FORBIDDEN', de: 'Das Passwort stimmt nicht.', en: 'The password is wrong.' },
  ticket_gone: {
    code: 'NOT_FOUND',
    de: 'Dieser Download gilt nicht mehr. Bitte öffnen Sie den Link noch einmal.',
    en: 'This download is no longer valid. Please open the link again.',
  },
  private_paper: {
    code: 'CONFLICT',
    de: 'Darunter ist ein privates Dokument. Um es trotzdem zu teilen, senden Sie „include_private“.',
    en: 'One of these documents is private. To share it all the same, send "include_private".',
  },
  too_many_links: {
    code: 'CONFLICT',
    de: `Mehr als ${SHARE_LIMITS.linksPerUser} Links sind nicht möglich. Bitte ziehen Sie zuerst einen zurück.`,
    en: `You cannot have more than ${SHARE_LIMITS.linksPerUser} links. Please withdraw one first.`,
  },
});
