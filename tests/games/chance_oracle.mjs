// The shuffle redone without the Python code. Writes the vectors: node chance_oracle.mjs > chance_vectors.json
import { createHash, createHmac } from "node:crypto";

function* words({ seed, room, entropies, purpose, counter }) {
  const label = ["hangjack-1", room, entropies.map((entropy) => entropy ?? "").join(","), purpose, counter];
  for (let block = 0; ; block++) {
    const digest = createHmac("sha256", Buffer.from(seed, "hex")).update([...label, block].join("|")).digest();
    for (let at = 0; at < 32; at += 4) yield digest.readUInt32BE(at);
  }
}

function below(source, bound) {
  for (;;) {
    const word = source.next().value;
    if (word < Math.floor(2 ** 32 / bound) * bound) return word % bound;
  }
}

function shuffled(source, size) {
  const order = [...Array(size).keys()];
  for (let last = size - 1; last > 0; last--) {
    const other = below(source, last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

const counting = Buffer.from([...Array(32).keys()]).toString("hex");
const mixed = ["ab".repeat(32), null, "01".repeat(32), null];
const cases = [
  { seed: "00".repeat(32), room: "room", entropies: [null, null], purpose: "prizes", counter: 0, size: 13, bound: 13 },
  { seed: counting, room: "r1", entropies: mixed, purpose: "deck", counter: 1, size: 52, bound: 52 },
  { seed: counting, room: "r1", entropies: mixed, purpose: "deck", counter: 12, size: 52, bound: 4 },
  // Almost half of all words are rejected under this bound.
  { seed: counting, room: "r2", entropies: [], purpose: "dealer", counter: 0, size: 4, bound: 2 ** 31 + 1 },
];

const vectors = cases.map((given) => {
  const source = words(given);
  return JSON.stringify({
    ...given,
    commitment: createHash("sha256").update(Buffer.from(given.seed, "hex")).digest("hex"),
    draws: Array.from({ length: 10 }, () => below(source, given.bound)),
    shuffled: shuffled(words(given), given.size),
  });
});
console.log(`[\n${vectors.join(",\n")}\n]`);
