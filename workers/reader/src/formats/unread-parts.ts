import type { Localized } from '#schema/language/language.ts';

/** For one and for several. */
const NAMES = {
  pictures: { de: ['Bild', 'Bilder'], en: ['picture', 'pictures'] },
  frames: { de: ['weiteres Bild', 'weitere Bilder'], en: ['further image', 'further images'] },
  charts: { de: ['Diagramm', 'Diagramme'], en: ['chart', 'charts'] },
  objects: { de: ['eingebettetes Objekt', 'eingebettete Objekte'], en: ['embedded object', 'embedded objects'] },
  textBoxes: { de: ['Textfeld', 'Textfelder'], en: ['text box', 'text boxes'] },
  forms: { de: ['XFA-Formular', 'XFA-Formulare'], en: ['XFA form', 'XFA forms'] },
  comments: { de: ['Kommentar', 'Kommentare'], en: ['comment', 'comments'] },
} as const;

export type UnreadCounts = Partial<Record<keyof typeof NAMES, number>>;

/** Every part of a file is read or named. This names those that are not read, if there are any. */
export function unreadParts(counts: UnreadCounts): Localized | undefined {
  const listIn = (language: keyof Localized): string =>
    Object.entries(NAMES)
      .flatMap(([kind, names]) => {
        const count = counts[kind as keyof UnreadCounts] ?? 0;
        return count > 0 ? `${count} ${names[language][count === 1 ? 0 : 1]}` : [];
      })
      .join(', ');
  if (!listIn('de')) return undefined;
  return {
    de: `Aus dieser Datei habe ich nicht gelesen: ${listIn('de')}. Bitte sehen Sie dafür ins Original.`,
    en: `In this file I did not read: ${listIn('en')}. Please look at the original for that.`,
  };
}
