import { defineConfig } from 'vitest/config';

const WORKERD = '**/*.workerd.test.ts';
const BROWSER = 'e2e/**/*.test.ts';
const NEVER = ['**/node_modules/**', 'dist/**'];
const patient = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'pure',
          include: ['**/*.test.ts'],
          exclude: [WORKERD, BROWSER, ...NEVER],
          testTimeout: 60_000,
          isolate: false,
        },
      },
      { test: { name: 'workerd', include: [WORKERD], exclude: NEVER, ...patient } },
      { test: { name: 'browser', include: [BROWSER], exclude: NEVER, ...patient } },
    ],
  },
});
