// Holds the source to the import rules of docs/architecture.md. Cycles are the linter's to find.
import { readFileSync } from 'node:fs';
import { importFault } from './imports/rules.ts';
import { sourceFiles } from './source-files.ts';

const IMPORT = /(?:\bfrom |\bimport |\bimport\()'([^']+)'/g;

const sources = sourceFiles();

const faults = sources.flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(IMPORT)].flatMap(([, specifier = '']) => {
    const fault = importFault(file, specifier);
    return fault ? [`${file} imports ${specifier}: ${fault}`] : [];
  }),
);

console.log(faults.join('\n') || `The imports of ${sources.length} files keep to the rules.`);
process.exitCode = faults.length > 0 ? 1 : 0;
