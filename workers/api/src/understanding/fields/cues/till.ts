// The words of German till receipts.
import { keyCue } from '../../../language/index.ts';

export const GERMAN_TILL = keyCue({
  de: 'mwst, ust, summe, gesamt*, zu zahlen, rückgeld, gegeben, kartenzahlung, girocard, tse, brutto',
});

/** A word that says what a shop is or sells, but not which shop it is. */
export const TRADE_WORD = keyCue({
  de: `*(markt|handel|handlung|bedarf|geräte|waren|artikel|zubehör|mittel|technik|elektronik|service|geschäft|center|
       zentrum|kost|mode|moden|möbel|stoffe|tankstelle|apotheke|laden|shop|discount|bäckerei|metzgerei|fleischerei|
       konditorei|gärtnerei|drogerie|parfümerie|handelsges|gesellschaft),
       (auto|mode|möbel|kauf|reform|sanitäts|schuh|waren|einrichtungs|gast)haus, bau, garten, heimwerker, elektro, electro, tv, hifi, foto, computer, obst, gemüse, fleisch, wurst, getränke, bio,
       blumen, pflanzen, floristik, bücher, presse, tabak, lotto, damen, herren, kinder, schuhe, sport, textil, optik,
       restaurant, ristorante, pizzeria, imbiss, cafe, bistro, kiosk, filiale, freie, und, mehr`,
});

/** It speaks to the customer or praises the shop, as no name does. */
export const SLOGAN = keyCue({
  de: `ihr, ihre[mnrs]?, sie, wir, uns, unser*, dein*, du, ich, mein, meine, seit, fürs, ist, sind, gibt, alles,
       immer, hier, einfach, aus de[mr], willkommen, danke?, qualität`,
});

/** Beside a chain's name, these show a namesake or a tenant: "Thalia Apotheke", "Bäcker im Kaufland". */
export const NOT_THE_CHAIN = keyCue({
  de: `im, am, beim?, neben, *apotheke, *bäckerei, *metzgerei, *praxis, theater, kino, hotel, pub, bar, imbiss, döner,
       friseur*, reinigung, autohaus`,
});
