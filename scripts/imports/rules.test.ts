import { expect, test } from 'vitest';
import { importFault } from './rules.ts';

test.each([
  ['workers/api/src/review/step.ts', '../documents/index.ts'],
  ['workers/api/src/review/step.ts', './store.ts'],
  ['workers/api/src/review/step.ts', '../env.ts'],
  ['workers/api/src/index.ts', './review/index.ts'],
  ['frontend/src/app/app.tsx', '#schema/pages.ts'],
  ['schema/pages.ts', 'zod'],
])('%s may import %s', (file, specifier) => {
  expect(importFault(file, specifier)).toBeUndefined();
});

test.each([
  ['workers/api/src/documents/store.ts', '../review/index.ts', 'documents comes before review'],
  ['workers/api/src/review/step.ts', '../documents/store.ts', 'through its index.ts'],
  ['workers/api/src/index.ts', './helpers/index.ts', 'no place in the order'],
  ['frontend/src/app/app.tsx', '../../../workers/api/src/env.ts', 'may not import'],
  ['frontend/src/app/app.tsx', '../ui/button.tsx', 'through its index.ts'],
  ['workers/reader/src/index.ts', '../../api/src/http/index.ts', 'may not import'],
  ['schema/pages.ts', '../cli/refusal.ts', 'may not import'],
])('%s may not import %s', (file, specifier, reason) => {
  expect(importFault(file, specifier)).toContain(reason);
});
