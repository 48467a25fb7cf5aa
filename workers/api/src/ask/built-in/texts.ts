import type { Language } from '#schema/language/language.ts';

const belege = (count: number): string => (count === 1 ? '1 Beleg' : `${count} Belege`);
const papers = (count: number): string => (count === 1 ? '1 document' : `${count} documents`);

/** `limits` narrows a sum, as in " (Stadtwerke Aue, 2025)", and may be empty. */
const de = {
  accordingTo: (title: string) => `Laut ${title}`,
  closest: (title: string) => `Am nächsten kommt ${title}`,
  entered: 'von Ihnen eingetragen',
  unsure: 'unsicher gelesen, bitte prüfen',
  wasDue: (day: string) => `Fällig war sie am ${day}.`,
  hasPassed: 'Dieser Tag ist vorbei.',
  bill: {
    open: (sum: string | undefined, day: string | undefined) =>
      `${sum ? `Offen sind ${sum}` : 'Sie ist offen'}${day ? `, fällig am ${day}` : ''}`,
    owed: (sum: string | undefined, day: string | undefined) =>
      `${sum ? `Sie bekommen noch ${sum}` : 'Sie ist offen'}${day ? `, fällig am ${day}` : ''}`,
    paid: 'Das ist bezahlt, offen ist nichts mehr',
    reminded: 'Das gilt als bezahlt, aber danach kam eine Mahnung',
    debit: 'Das wird abgebucht, Sie müssen nichts überweisen',
    credited: 'Das ist gutgeschrieben, Sie müssen nichts zahlen',
    dismissed: 'Die Zahlung wurde als erledigt verworfen',
    unknown: 'Das war beim Hinzufügen schon lange fällig; ob es bezahlt ist, weiß ich nicht',
    total: (sum: string, isCredited: boolean, isReminded: boolean) =>
      `${isCredited ? 'Nach der Gutschrift sind' : isReminded ? 'Mit der Mahnung sind' : 'Gefordert waren'} ${isCredited || isReminded ? 'es ' : ''}insgesamt ${sum}.`,
    payment: (sum: string, day: string) => `Am ${day} wurden ${sum} gezahlt.`,
    cameBack: (sum: string, day: string) => `Am ${day} kamen ${sum} zurück.`,
  },
  contract: {
    costs: (title: string, price: string) => `Die laufenden Kosten für ${title} sind ${price}.`,
    changed: (title: string, price: string, day: string, isAhead: boolean) =>
      `Die laufenden Kosten für ${title} sind ${isAhead ? 'ab' : 'seit'} ${day} ${price}.`,
    before: (price: string, isAhead: boolean) =>
      isAhead ? `Bis dahin sind es ${price}.` : `Vorher waren es ${price}.`,
    exit: (title: string, day: string, end: string | undefined, isAnyTime: boolean, isUnsure: boolean) =>
      `${title}: ${isAnyTime ? 'Sie können jederzeit kündigen. ' : ''}Die Kündigung muss ${isUnsure ? 'vorsichtshalber ' : ''}bis ${day} ankommen${end ? `, damit der Vertrag am ${end} endet` : ''}.`,
  },
  difference: (sum: string, isRise: boolean, yearly?: string) =>
    `Es sind ${sum} ${isRise ? 'mehr' : 'weniger'}${yearly ? `, im Jahr ${yearly}` : ''}.`,
  compared: (before: string, after: string, first: string, second: string) =>
    first === second
      ? `Verglichen sind ${before} und ${after} in ${first}.`
      : `Verglichen sind ${before} in ${first} und ${after} in ${second}.`,
  yearly: (times: number, each: string, total: string) => `Im Jahr sind das ${times} × ${each} = ${total}.`,
  balance: (title: string, sum: string, day: string) => `Laut ${title} war der Kontostand am ${day} ${sum}.`,
  scheduled: (count: number, total: string) => `${count} Zahlungen ergeben zusammen ${total}.`,
  together: (total: string) => `Zusammen sind das ${total}.`,

  and: 'und',
  due: (day: string) => `fällig am ${day}`,
  dueBy: (day: string) => `mit Fälligkeit bis zum ${day}`,
  noParty: 'Ohne Absender',
  others: 'Alle anderen',
  doubts: { unsure: 'unsicher gelesen', assumed: 'ohne Buchung, Tag geschätzt' },
  withoutDoubts: (total: string) => `Ohne das Unsichere sind es ${total}.`,
  tooMany: (most: number) =>
    `Dazu passen mehr als ${most} Dokumente. Bitte nennen Sie einen Absender oder einen kürzeren Zeitraum.`,
  billed: (count: number, limits: string, total: string, isOwn: boolean) =>
    `${belege(count)}${isOwn ? ' an Ihre Kunden' : ''}${limits} ${count === 1 ? 'lautet auf' : 'ergeben zusammen'} ${total}.`,
  billedBasis: 'Gezählt ist nach dem Datum der Belege, ob bezahlt oder nicht.',
  noneBilled: (limits: string) => `Ich finde keine passenden Belege${limits}.`,
  paid: (limits: string, total: string, isIncoming: boolean, day?: string) =>
    `${isIncoming ? 'Eingegangen' : 'Gezahlt'}${limits}: ${day ? `${total} am ${day}` : `zusammen ${total}`}.`,
  nonePaid: (limits: string, isIncoming: boolean) =>
    `Ich finde ${isIncoming ? 'keinen Eingang' : 'keine Zahlung'}${limits}.`,
  stillOpen: (count: number) =>
    `Nicht mitgezählt: ${belege(count)}, ${count === 1 ? 'der noch offen ist' : 'die noch offen sind'}.`,
  bookingsCut: (day: string) => `Buchungen bis zum ${day} sind nicht mitgezählt; nennen Sie dafür einen Zeitraum.`,
  open: (count: number, limits: string, total: string, isOwn: boolean) =>
    `Offen ${count === 1 ? 'ist' : 'sind'} ${belege(count)}${isOwn ? ' an Ihre Kunden' : ''}${limits} über ${count === 1 ? '' : 'zusammen '}${total}.`,
  noneOpen: (limits: string, isOwn: boolean) =>
    `Ich finde keinen Beleg${isOwn ? ' an Ihre Kunden' : ''}${limits}, der noch offen ist.`,
  unpriced: (count: number) => `Nicht mitgezählt: ${belege(count)} ohne Betrag.`,
  count: (count: number, limits: string) =>
    `Im Archiv ${count === 1 ? 'liegt 1 passendes Dokument' : `liegen ${count} passende Dokumente`}${limits}.`,
  agenda: (count: number, limits: string) =>
    count === 1 ? `Eine Frist oder ein Termin steht an${limits}.` : `${count} Fristen und Termine stehen an${limits}.`,
  noAgenda: (limits: string) => `Ich finde keine offene Frist und keinen Termin${limits}.`,
  more: (count: number) => `${count} weitere stehen unter „Aufgaben“.`,
};

const en: typeof de = {
  accordingTo: (title) => `According to ${title}`,
  closest: (title) => `The closest is ${title}`,
  entered: 'as you entered it',
  unsure: 'not read with certainty, please check',
  wasDue: (day) => `It was due on ${day}.`,
  hasPassed: 'That day has passed.',
  bill: {
    open: (sum, day) => `${sum ?? 'It'} is still open${day ? `, due on ${day}` : ''}`,
    owed: (sum, day) => `${sum ? `You are still owed ${sum}` : 'It is still open'}${day ? `, due on ${day}` : ''}`,
    paid: 'It has been paid, and nothing is left',
    reminded: 'It counts as paid, but a reminder came afterwards',
    debit: 'It is debited, so you need transfer nothing',
    credited: 'It has been credited, so you need pay nothing',
    dismissed: 'Its payment has been dismissed',
    unknown: 'It had long been due when it was added, and I do not know whether it was paid',
    total: (sum, isCredited, isReminded) =>
      `${isCredited ? 'After the credit note it comes to' : isReminded ? 'With the reminder it comes to' : 'It asked for'} ${sum} in all.`,
    payment: (sum, day) => `${sum} was paid on ${day}.`,
    cameBack: (sum, day) => `${sum} came back on ${day}.`,
  },
  contract: {
    costs: (title, price) => `The running cost of ${title} is ${price}.`,
    changed: (title, price, day, isAhead) =>
      `${isAhead ? 'From' : 'Since'} ${day}, the running cost of ${title} is ${price}.`,
    before: (price, isAhead) => (isAhead ? `Until then it is ${price}.` : `Before that it was ${price}.`),
    exit: (title, day, end, isAnyTime, isUnsure) =>
      `${title}: ${isAnyTime ? 'You can give notice at any time. ' : ''}Notice must arrive by ${day}${isUnsure ? ' to be safe' : ''}${end ? `, for the contract to end on ${end}` : ''}.`,
  },
  difference: (sum, isRise, yearly) =>
    `It is ${sum} ${isRise ? 'more' : 'less'}${yearly ? `, or ${yearly} a year` : ''}.`,
  compared: (before, after, first, second) =>
    first === second
      ? `This compares ${before} and ${after} in ${first}.`
      : `This compares ${before} in ${first} with ${after} in ${second}.`,
  yearly: (times, each, total) => `In a year that is ${times} × ${each} = ${total}.`,
  balance: (title, sum, day) => `According to ${title}, the balance on ${day} was ${sum}.`,
  scheduled: (count, total) => `${count} payments add up to ${total}.`,
  together: (total) => `Together that is ${total}.`,

  and: 'and',
  due: (day) => `due ${day}`,
  dueBy: (day) => `due by ${day}`,
  noParty: 'No issuer',
  others: 'All others',
  doubts: { unsure: 'not read with certainty', assumed: 'no booking, day estimated' },
  withoutDoubts: (total) => `Without what is uncertain, it is ${total}.`,
  tooMany: (most) => `More than ${most} documents match. Please name an issuer or a shorter period.`,
  billed: (count, limits, total, isOwn) =>
    `${papers(count)}${isOwn ? ' to your clients' : ''}${limits} ${count === 1 ? 'comes' : 'add up'} to ${total}.`,
  billedBasis: 'This goes by the dates of the documents, whether they are paid or not.',
  noneBilled: (limits) => `I find no matching documents${limits}.`,
  paid: (limits, total, isIncoming, day) =>
    `${isIncoming ? 'Received' : 'Paid'}${limits}: ${day ? `${total} on ${day}` : `${total} in all`}.`,
  nonePaid: (limits, isIncoming) => `I find ${isIncoming ? 'nothing that came in' : 'no payment'}${limits}.`,
  stillOpen: (count) => `Not counted: ${papers(count)} still open.`,
  bookingsCut: (day) => `Bookings up to ${day} are not counted; name a period for those.`,
  open: (count, limits, total, isOwn) =>
    `${papers(count)}${isOwn ? ' to your clients' : ''}${limits} ${count === 1 ? 'is' : 'are'} still open, for ${total}${count === 1 ? '' : ' in all'}.`,
  noneOpen: (limits, isOwn) => `I find no document${isOwn ? ' to your clients' : ''}${limits} that is still open.`,
  unpriced: (count) => `Not counted: ${papers(count)} without an amount.`,
  count: (count, limits) => `The archive holds ${count} matching ${count === 1 ? 'document' : 'documents'}${limits}.`,
  agenda: (count, limits) =>
    count === 1
      ? `One deadline or appointment is coming up${limits}.`
      : `${count} deadlines and appointments are coming up${limits}.`,
  noAgenda: (limits) => `I find no open deadline and no appointment${limits}.`,
  more: (count) => `${count} more are under “Tasks”.`,
};

export const TEXTS: Record<Language, typeof de> = { de, en };
