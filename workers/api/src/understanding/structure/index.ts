export { heightOf, type LineCell, readLines } from './lines.ts';
export { evidenceIn, legibilityIn, type Passage, type PassageCell } from './passage.ts';
export { joinPassages, readPassages } from './read-passages.ts';
