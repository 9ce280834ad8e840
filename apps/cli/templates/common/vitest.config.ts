import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Each test starts a server, which can take a busy machine some seconds.
    testTimeout: 30_000,
    // Tests load your code by its path, so watch mode cannot tell from their imports when to run them again.
    forceRerunTriggers: ['**/{src,assets,scripts}/**', '**/{yeow,package}.json'],
  },
  // The server of `npm run dev` writes here all the time.
  server: { watch: { ignored: ['**/.yeow/**'] } },
});
