import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["src/wire/generated/", "src/games/*/generated.ts"] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  { files: ["src/**", "public/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker does this, and knows the DOM's types.
    rules: { "no-undef": "off" },
  },
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-restricted-properties": [
        "error",
        ...["subtle", "randomUUID"].map((property) => ({
          object: "crypto",
          property,
          message: "Browsers withhold this on plain HTTP.",
        })),
      ],
    },
  },
);
