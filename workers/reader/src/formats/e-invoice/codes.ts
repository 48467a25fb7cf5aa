// The code lists of EN 16931 in German, as far as households meet them. Other codes are shown as they are.

/** UNTDID 1001 */
export const TYPE_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    261: 'Gutschrift',
    326: 'Teilrechnung',
    381: 'Gutschrift',
    384: 'Rechnungskorrektur',
    386: 'Vorauszahlungsrechnung',
    389: 'Rechnung im Gutschriftverfahren',
    396: 'Gutschrift',
    875: 'Abschlagsrechnung',
    876: 'Teilschlussrechnung',
    877: 'Schlussrechnung',
  }),
);

/** UNTDID 4461. "Not defined" and "mutually defined" tell a reader nothing. */
export const PAYMENT_MEANS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    1: '',
    10: 'Bar',
    20: 'Scheck',
    30: 'Überweisung',
    31: 'Überweisung',
    42: 'Überweisung',
    48: 'Karte',
    49: 'Lastschrift',
    54: 'Kreditkarte',
    55: 'Debitkarte',
    57: 'Laut Vereinbarung',
    58: 'SEPA-Überweisung',
    59: 'SEPA-Lastschrift',
    68: 'Online-Zahlung',
    97: 'Verrechnung',
    ZZZ: '',
  }),
);

/** UN/ECE Recommendations 20 and 21 */
export const UNITS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ANN: 'Jahr(e)',
    C62: 'Stk.',
    DAY: 'Tag(e)',
    EA: 'Stk.',
    GRM: 'g',
    H87: 'Stk.',
    HUR: 'Std.',
    KGM: 'kg',
    KMT: 'km',
    KWH: 'kWh',
    LS: 'pauschal',
    LTR: 'l',
    MIN: 'Min.',
    MON: 'Monat(e)',
    MTK: 'm²',
    MTQ: 'm³',
    MTR: 'm',
    MWH: 'MWh',
    NAR: 'Stk.',
    P1: '%',
    SET: 'Satz',
    TNE: 't',
    WEE: 'Woche(n)',
    XPK: 'Paket(e)',
    XPP: 'Stk.',
  }),
);
