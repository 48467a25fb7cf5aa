// Chains of shops in Germany, under the names that people know them by.
import { phrasesOf } from '../../../language/index.ts';

export interface Chain {
  name: string;
  /** Words that tell it wherever they stand in a till's head, or in its imprint. */
  marks: string[];
}

/** No other business goes by these. */
const UNMISTAKABLE = `
  ALDI SÜD, ALDI Nord, ALDI, Lidl, REWE, EDEKA, PENNY, Kaufland, Marktkauf, nahkauf, tegut, famila, Wasgau, Alnatura,
  Denns BioMarkt, Bio Company, Kaiser's Tengelmann, Selgros, trinkgut, Getränke Hoffmann, Fristo,
  Rossmann, Budni, Fielmann, Apollo-Optik,
  OBI, Hornbach, toom, hagebaumarkt, Hellweg, Globus Baumarkt, Dehner, Pflanzen-Kölle, Blume 2000, BayWa,
  Sonderpreis Baumarkt, Fressnapf, Das Futterhaus,
  MediaMarkt, Euronics, Cyberport, Conrad Electronic,
  IKEA, XXXLutz, Mömax, Höffner, Segmüller, JYSK, Tchibo, Butlers, Nanu-Nana,
  TEDi, Woolworth, KiK, NKD, Takko, Mäc-Geiz, EuroShop, Thomas Philipps, Pepco, McPaper,
  Deichmann, C&A, H&M, Primark, TK Maxx, Ernsting's family, Peek & Cloppenburg, Breuninger, Decathlon, Intersport,
  Smyths Toys, Thalia, Hugendubel, Osiander,
  Aral, Esso, TotalEnergies, AVIA, Agip, OMV, ORLEN, A.T.U,
  McDonald's, Burger King, KFC, Starbucks, BackWerk, Ditsch, Vapiano, L'Osteria`;

/** Other wordings, above all of chains whose name is also a surname or a common word. */
const BY_WORDING: Record<string, string> = {
  dm: 'dm-drogerie markt, www.dm.de',
  'Netto Marken-Discount': 'Marken-Discount, netto-online',
  EDEKA: 'E center, E-aktiv markt',
  NORMA: 'Norma Lebensmittelfilialbetrieb, norma-online',
  Müller: 'Müller Handels, Drogerie Müller, www.mueller.de',
  Rossmann: 'Dirk Rossmann',
  BAUHAUS: 'www.bauhaus.info',
  Saturn: 'Saturn Electro, www.saturn.de',
  Shell: 'Shell Station, Shell Deutschland',
  JET: 'JET Tankstelle, JET Tankstellen',
  Globus: 'Globus Markthalle, Globus Handelshof',
  METRO: 'Metro Deutschland, Metro Cash',
  Douglas: 'Parfümerie Douglas',
  GALERIA: 'Galeria Kaufhof, Galeria Karstadt',
  Action: 'Action Deutschland',
};

/** Such names count only where they have a line of the head to themselves. */
export const CHAINS_WHEN_ALONE = phrasesOf(
  'dm, Netto, NORMA, BAUHAUS, Saturn, Shell, JET, Globus, METRO, Douglas, GALERIA, Action, HIT, Combi, SPAR, Zara, POCO, ROLLER, Depot, Subway, NORDSEE',
);

export const CHAINS: Chain[] = [
  ...phrasesOf(UNMISTAKABLE).map((name) => ({ name, marks: [name] })),
  ...Object.entries(BY_WORDING).map(([name, marks]) => ({ name, marks: phrasesOf(marks) })),
];
