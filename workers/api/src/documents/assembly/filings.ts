// Tags, filing numbers, own values and notes, when several documents become one and when one becomes several.
import type { OwnValue } from '#schema/documents/filing.ts';
import type { Language } from '#schema/language/language.ts';
import type { Filing } from '../tables.ts';
import type { Portion } from './portions.ts';

const NUMBER = { de: 'Ablagenummer', en: 'Filing number' };

export const NO_FILING: Filing = { tags: [], filingNumber: null, ownValues: [], notes: [] };

/** Different values under one name all stay: the later ones as "Name (2)" and so on. */
function distinctValues(values: OwnValue[]): OwnValue[] {
  const kept = new Map<string, OwnValue>();
  for (const own of values) {
    const { name, value } = own;
    let free = name;
    for (let number = 2; (kept.get(free)?.value ?? value) !== value; number++) free = `${name} (${number})`;
    kept.set(free, { ...kept.get(free), ...own, name: free });
  }
  return [...kept.values()];
}

/** All of several filings as one. It has the first filing number, and any others as own values. */
export function combineFilings(filings: Filing[], language: Language): Filing {
  const [filingNumber = null, ...others] = new Set(filings.flatMap((filing) => filing.filingNumber ?? []));
  const numbers = others.map((number) => ({ name: NUMBER[language], value: String(number) }));
  return {
    tags: [...new Set(filings.flatMap(({ tags }) => tags))],
    filingNumber,
    ownValues: distinctValues([...filings.flatMap(({ ownValues }) => ownValues), ...numbers]),
    notes: [...new Map(filings.flatMap(({ notes }) => notes.map((note) => [note.id, note] as const))).values()],
  };
}

const isNamed = ({ name }: OwnValue, wanted: string): boolean => name === wanted || name.startsWith(`${wanted} (`);

const isNumberOf = ({ filing_number: number }: Portion, one: OwnValue): boolean =>
  one.value === String(number) && Object.values(NUMBER).some((name) => isNamed(one, name));

const originIn = ({ own_values: values }: Portion, one: OwnValue): OwnValue | undefined =>
  values.find(({ name, value }) => value === one.value && isNamed(one, name));

/** Which of a document's portions one of its pieces gets. Their page numbers are those of the whole. */
export interface PortionsOfPiece {
  isFirst: boolean;
  /** Those whose lead page it gets. */
  held: Portion[];
  /** Those of which it gets any page. */
  touched: Portion[];
  /** The one that is a document of its own again. */
  revived?: Portion;
}

/**
 * A piece's filing. What came from a portion goes back to its pages; of what was added to the whole, tags go to all
 * pieces and the rest to the first.
 */
export function shareOfFiling(
  whole: Filing,
  portions: Portion[],
  piece: PortionsOfPiece,
  takenNumbers: number[],
): Filing {
  const { isFirst, held, touched, revived } = piece;
  const gets = (cameFrom: (portion: Portion) => unknown): boolean =>
    portions.some(cameFrom) ? held.some(cameFrom) : isFirst;

  const values = whole.ownValues.filter((one) => {
    const isUnchanged = (portion: Portion): unknown => originIn(portion, one) ?? isNumberOf(portion, one);
    return gets(
      portions.some(isUnchanged) ? isUnchanged : ({ own_values: own }) => own.some(({ name }) => name === one.name),
    );
  });
  const hasNumber = whole.filingNumber !== null && gets((portion) => portion.filing_number === whole.filingNumber);
  const number = values.find(
    (one) => revived && !hasNumber && isNumberOf(revived, one) && !takenNumbers.includes(Number(one.value)),
  );
  return {
    tags: whole.tags.filter((tag) => {
      const hadIt = ({ tags }: Portion): boolean => tags.includes(tag);
      return touched.some(hadIt) || !portions.some(hadIt);
    }),
    filingNumber: hasNumber ? whole.filingNumber : number ? Number(number.value) : null,
    ownValues: distinctValues(
      values.filter((one) => one !== number).map((one) => (revived && originIn(revived, one)) ?? one),
    ),
    notes: whole.notes.filter(({ id, text }) => text !== revived?.summary && gets(({ marks }) => marks.includes(id))),
  };
}
