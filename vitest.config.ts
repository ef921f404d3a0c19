import { defineConfig } from 'vitest/config';

// Generous limits: they catch a hang, and never measure speed.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { ...patience, name: 'node', include: ['test/**/*.test.ts'], exclude: ['test/browser/**'] } },
      { test: { ...patience, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
    ],
  },
});
