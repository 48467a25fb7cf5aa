import { existsSync } from 'node:fs';
import { posix } from 'node:path';

/** The API, the pages and `schema/` have the same rooms. Each may import only those before it. */
export const ROOMS = [
  'language',
  'platform',
  'accounts',
  'documents',
  'agenda',
  'understanding',
  'library',
  'sharing',
  'money',
  'ask',
  'writing',
  'takeout',
  'clients',
  // Only in the pages: the frame, and the screens that put several rooms together.
  'app',
];

const HOUSES = ['workers/api/src/', 'frontend/src/', 'schema/'];

/** What each part of the project may import beside itself. */
const REACH: Record<string, string[]> = {
  'schema/': [],
  'archive/': ['schema/'],
  'workers/reader/': ['schema/'],
  'workers/api/': ['schema/', 'archive/', 'prompts/', 'package.json'],
  'frontend/': ['schema/', 'archive/'],
  'cli/': ['schema/', 'archive/', 'package.json'],
};

/** The folders between the house and the file: its room, its feature, and any below. */
const foldersOf = (path: string, house: string): string[] => path.slice(house.length).split('/').slice(0, -1);

function orderFault(file: string, target: string, house: string): string | undefined {
  const [[from], [to]] = [foldersOf(file, house), foldersOf(target, house)];
  const unknown = [from, to].find((room) => room && !ROOMS.includes(room));
  if (unknown) return `${unknown} is none of the rooms`;
  return from && to && ROOMS.indexOf(to) > ROOMS.indexOf(from) ? `${from} comes before ${to}` : undefined;
}

/** A room or feature that has an index.ts is used through it. The Worker's list also takes each room's room.ts. */
function entranceFault(file: string, target: string, house: string): string | undefined {
  const folders = foldersOf(target, house);
  const entered = [2, 1]
    .map((depth) => `${house}${folders.slice(0, depth).join('/')}/`)
    .find((folder) => folder !== `${house}/` && existsSync(`${folder}index.ts`));
  if (!entered || file.startsWith(entered) || target === `${entered}index.ts` || target.endsWith('.css'))
    return undefined;
  if (file === `${house}index.ts` && target === `${entered}room.ts`) return undefined;
  return `use ${posix.basename(entered)} through its index.ts`;
}

/** Why the file may not have this import, if it may not. Paths count from the project's root. */
export function importFault(file: string, specifier: string): string | undefined {
  const [part, reach] = Object.entries(REACH).find(([prefix]) => file.startsWith(prefix)) ?? [];
  if (!part || !reach) return undefined;
  if (!/^[.#]/.test(specifier)) return undefined;

  const target = specifier.startsWith('#') ? specifier.slice(1) : posix.join(posix.dirname(file), specifier);
  if (![part, ...reach, 'node_modules/'].some((prefix) => target.startsWith(prefix)))
    return `${part} may not import ${target}`;
  const house = HOUSES.find((root) => file.startsWith(root) && target.startsWith(root));
  return house && (orderFault(file, target, house) ?? entranceFault(file, target, house));
}
