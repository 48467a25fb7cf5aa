export const GARDEN = `Kleingartenverein Sonnenhang e.V.
Pachtvertrag vom 15.04.2023

§ 2 Pacht
Die Pacht beträgt 318,00 € im Jahr. Sie ist am 1. März fällig.

§ 4 Ablöse
Die Ablöse für die Laube beträgt 1.450,00 € und wird nicht verzinst.

§ 7 Kündigung
Der Vertrag kann mit einer Frist von drei Monaten gekündigt werden.

§ 8 Tiere
Hühner dürfen nicht gehalten werden. Bienenstöcke sind auf der Parzelle erlaubt.
Auskunft gibt Frau Orlowski unter https://sonnenhang.example/kontakt.
`;

export const BICYCLE = `Radhaus Falkner GmbH
Rechnung RF-88213 vom 09.06.2025

Inspektion\t64,00 €
Bremsbeläge\t22,50 €
Gesamtbetrag\t86,50 €

Bitte überweisen Sie den Betrag bis zum 23.06.2025.
IBAN DE89 3704 0044 0532 0130 00
`;

const passageOf = (id, title, text, fields) => ({
  document_id: id,
  page: 1,
  start: 0,
  section: null,
  text,
  score: 1,
  document: { id, title, fields },
});

export const PASSAGES = [
  passageOf('garden', 'Pachtvertrag', GARDEN, { date: { value: '2023-04-15' } }),
  passageOf('bicycle', 'Fahrradrechnung', BICYCLE, {
    issuer: { value: 'Radhaus Falkner GmbH' },
    date: { value: '2025-06-09' },
  }),
];
