import { defineConfig } from "vitest/config";

export default defineConfig({
  // The texts are the package's own files.
  server: { fs: { allow: [".."] } },
  test: {
    environment: "happy-dom",
    pool: "vmThreads",
    restoreMocks: true,
    css: { include: /\?raw/ },
  },
});
