// Runs the browser's own checker on the cases and vectors in standard input. Start it in web/.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { runnerImport } = await import(pathToFileURL(createRequire(`${process.cwd()}/`).resolve("vite")));
const resolve = { alias: { "@": `${process.cwd()}/src` } };
const load = async (name) => (await runnerImport(`./src/${name}.ts`, { resolve })).module;
const { games, cases, vectors } = await json(process.stdin);
const { verify } = await load("features/replay/proof/verify");
const { Stream, commitmentOf } = await load("features/replay/proof/chance");
const checks = {};
for (const game of games) checks[game] = (await load(`games/${game}/shuffles`)).default;

function redo({ seed, room, entropies, purpose, counter, size, bound }) {
  const stream = () => new Stream(seed, room, entropies, purpose, counter);
  const draws = stream();
  return {
    commitment: commitmentOf(seed),
    draws: Array.from({ length: 10 }, () => draws.below(bound)),
    shuffled: stream().shuffled([...Array(size).keys()]),
  };
}

const proofs = Object.entries(cases).map(([name, { room, log, own }]) => [
  name,
  verify(room, log, own ?? undefined, checks[log[1].data.game]),
]);
console.log(JSON.stringify({ proofs: Object.fromEntries(proofs), vectors: vectors.map(redo) }));
