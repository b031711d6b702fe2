import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";
import build from "./vite.config.js";

export default defineConfig({
  plugins: [svelte()],
  // Svelte's server build has no reactivity.
  resolve: { ...build.resolve, conditions: ["browser"] },
  test: {
    include: ["tests/**/*.test.ts"],
    environment: "happy-dom",
    setupFiles: ["tests/setup.ts"],
    // Each test loads the modules afresh, so the files can share one process.
    isolate: false,
    maxWorkers: 1,
    server: { deps: { external: [/node_modules\/svelte\//] } },
    restoreMocks: true,
    unstubGlobals: true,
    // The first import compiles the client, beside pytest on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
