import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    // No test measures time; this only stops one that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
