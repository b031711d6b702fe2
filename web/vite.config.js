import { fileURLToPath } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  build: {
    outDir: "../services/gateway/hangjack_gateway/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses for fonts or scripts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: {
    proxy: { "/api": { target: process.env.HANGJACK_URL ?? "http://127.0.0.1:8000", ws: true } },
  },
});
