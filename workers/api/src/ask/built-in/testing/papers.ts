// An invented household's papers.
const gasBill = (year, used, total) => ({
  id: `gas-${year}`,
  title: `Gasabrechnung ${year}`,
  fields: { date: { value: `${year + 1}-01-20`, confidence: 1, origin: 'rules', evidence: [] } },
  text: `Küstengas AG\n\nAbrechnung für ${year}\n\nVerbrauch\t${used} kWh\nAbschlag\t${total} €\n\nBei Störungen hilft der Notdienst unter 0431 8842 607.`,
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
    id: 'fibre',
    title: 'Broadband order',
    text: `Harbour Fibre Ltd\n\nAn engineer will install your line on 18 March 2025. You may leave by giving 30 days' notice.`,
  },
];
