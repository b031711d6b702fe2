// Runs the browser's own checker on the cases and vectors in standard input. Start it in web/.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { runnerImport } = await import(pathToFileURL(createRequire(`${process.cwd()}/`).resolve("vite")));
const load = async (name) => (await runnerImport(`./src/features/replay/proof/${name}.ts`)).module;
const [{ verify }, { Stream, commitmentOf }] = await Promise.all([load("verify"), load("chance")]);
const { cases, vectors } = await json(process.stdin);

function redo({ seed, room, entropies, purpose, counter, size, bound }) {
  const stream = () => new Stream(seed, room, entropies, purpose, counter);
  const draws = stream();
  return {
    commitment: commitmentOf(seed),
    draws: Array.from({ length: 10 }, () => draws.below(bound)),
    shuffled: stream().shuffled([...Array(size).keys()]),
  };
}

const proofs = Object.entries(cases).map(([name, { room, log, own }]) => [name, verify(room, log, own ?? undefined)]);
console.log(JSON.stringify({ proofs: Object.fromEntries(proofs), vectors: vectors.map(redo) }));
