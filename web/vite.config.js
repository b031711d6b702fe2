import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { groups } from "./chunks.js";
import manifest from "./package.json" with { type: "json" };

/** Writes /sw.js, which names this build's files and so changes with every release. */
function serviceWorker() {
  return {
    name: "service-worker",
    enforce: "post",
    generateBundle(_options, bundle) {
      const entry = Object.values(bundle).find((file) => file.isEntry).fileName;
      const files = [...bundle["index.html"].source.matchAll(/"(\/assets\/[^"]+)"/g)].map(([, path]) => path);
      const template = readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
      const source = `const RELEASE = ${JSON.stringify({ entry, files })};\n${template}`;
      this.emitFile({ type: "asset", fileName: "sw.js", source });
    },
  };
}

/** Writes a gzipped copy beside each text file, which the gateway serves to browsers that accept it. */
function gzipCopies() {
  return {
    name: "gzip-copies",
    writeBundle({ dir }, bundle) {
      for (const name of Object.keys(bundle).filter((file) => /\.(css|html|js|json|svg)$/.test(file))) {
        writeFileSync(`${dir}/${name}.gz`, gzipSync(readFileSync(`${dir}/${name}`)));
      }
    },
  };
}

export default defineConfig({
  plugins: [svelte(), serviceWorker(), gzipCopies()],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  build: {
    outDir: "../services/gateway/hangjack_gateway/static",
    emptyOutDir: true,
    // "safari >= 16.4" becomes "safari16.4".
    target: manifest.browserslist.map((browser) => browser.replace(/(_saf)? >= /, "")),
    // The content security policy allows no data: addresses for fonts or scripts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // On a slow machine this would print a table of timings into a first `./run`.
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups } } },
  },
  server: {
    proxy: { "/api": { target: process.env.HANGJACK_URL ?? "http://127.0.0.1:8000", ws: true } },
  },
});
