// An invented household's papers.
const gasBill = (year, used, total) => ({
  id: `gas-${year}`,
  title: `Gasabrechnung ${year}`,
  text: `Küstengas AG\n\nKiel, den 20.01.${year + 1}\n\nAbrechnung für ${year}\n\nVerbrauch\t${used} kWh\nAbschlag\t${total} €\n\nBei Störungen hilft der Notdienst unter 0431 8842 607.`,
});

export const PAPERS = [
  gasBill(2024, '12.870', '119,00'),
  gasBill(2023, '14.220', '131,00'),
  {
    id: 'lease',
    title: 'Mietvertrag Birkenhof',
    text: `Mietvertrag

§ 1 Miete
Posten\tBetrag
Grundmiete\t690,00 €
Garage\t45,00 €

§ 2 Mietsicherheit
Die Mieterin leistet eine Sicherheit von 2.070,00 €. Sie darf in drei Raten gezahlt werden.

§ 3 Ende des Vertrags
Der Vertrag kann mit einer Frist von drei Monaten gekündigt werden.`,
  },
  {
    id: 'code',
    title: 'Bauordnung Musterland',
    text: `Bauordnung für das Musterland

Inhaltsübersicht
§ 6 Abstandsflächen
§ 58 Verfahrensfreie Vorhaben
§ 72 Geltungsdauer der Baugenehmigung

§ 6
Abstandsflächen

(1) Vor den Außenwänden von Gebäuden sind Flächen freizuhalten.
(2) Ihre Tiefe beträgt mindestens 3 m. Für Vorhaben nach
§ 58 Abs. 1 gilt das nicht.

§ 58 Verfahrensfreie Vorhaben
(1) Ohne Genehmigung dürfen errichtet werden
1. Gartenhäuser bis zu 30 m³ Rauminhalt,
2. Zäune bis zu 2 m Höhe,
3. Terrassendächer bis zu 20 m² Fläche.

§ 72 Geltungsdauer der Baugenehmigung
Die Baugenehmigung erlischt, wenn nicht binnen vier Jahren mit dem Bau begonnen wird.[3]`,
  },
  {
    id: 'tax',
    title: 'scan-0017',
    text: `Finanzamt Nordheide\n\nBuchholz, den 05.03.2025\n\nBescheid für 2023 über Einkommensteuer\n\nZu versteuerndes Einkommen\t41.380,00 €

Rechtsbehelfsbelehrung
Gegen diesen Bescheid ist der Einspruch gegeben. Die Frist beträgt einen Monat. Sie beginnt mit der Bekanntgabe.`,
  },
  {
    id: 'donation',
    title: 'scan-0018',
    text: `Tierhilfe Marsch e. V.\n\nBestätigung über Geldzuwendungen\n\nBetrag der Zuwendung\t120,00 €\nTag der Zuwendung\t02.12.2024`,
  },
  {
    id: 'car',
    title: 'Beitragsrechnung Deichland',
    text: `Deichland Versicherung AG\n\nKiel, den 10.11.2024\n\nBeitragsrechnung

Leistung\tbisher\tneu
Kfz-Haftpflicht\t418,20 €\t452,90 €
Teilkasko\t126,60 €\t139,70 €
Jahresbeitrag\t544,80 €\t592,60 €`,
  },
  {
    id: 'fibre',
    title: 'Broadband order',
    text: `Harbour Fibre Ltd\n\nAn engineer will install your line on 18 March 2025. You may leave by giving 30 days' notice.`,
  },
];
