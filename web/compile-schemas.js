// Turns a JSON list of schemas on standard input into a JSON list of TypeScript sources.
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const OPTIONS = {
  additionalProperties: false,
  bannerComment: "",
  style: { printWidth: 110, bracketSpacing: true },
};

function adapt(node) {
  if (Array.isArray(node)) return node.map(adapt);
  if (node === null || typeof node !== "object") return node;
  // A reference with anything beside it would be compiled as a numbered copy of its target.
  if (typeof node.$ref === "string") return { $ref: node.$ref };
  // The compiler knows tuples only in their older spelling.
  if (Array.isArray(node.prefixItems)) {
    const members = node.prefixItems.map(adapt);
    return { type: "array", items: members, minItems: members.length, maxItems: members.length };
  }
  for (const field of Object.values(node.properties ?? {})) {
    // A field with a title would become an alias of its own.
    delete field.title;
    // With only a description it may hold anything, but would be compiled as an object.
    if (Object.keys(field).join() === "description") field.tsType = "unknown";
  }
  const isList = node.type === "array";
  const kept = Object.entries(node).filter(([key]) => !(isList && /^m(in|ax)Items$/.test(key)));
  return Object.fromEntries(kept.map(([key, value]) => [key, adapt(value)]));
}

const schemas = await json(process.stdin);
const sources = await Promise.all(schemas.map((schema) => compile(adapt(schema), schema.title, OPTIONS)));
process.stdout.write(JSON.stringify(sources));
