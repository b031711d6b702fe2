/** The algorithm of docs/analysts/verify.md. It uses no `crypto.subtle`, which plain HTTP withholds. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const WORD_RANGE = 2 ** 32;

export const commitmentOf = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)));

export class Stream {
  #words: Generator<number, never>;

  constructor(seed: string, room: string, entropies: (string | null)[], purpose: string, counter: number) {
    const label = ["hangjack-1", room, entropies.map((entropy) => entropy ?? "").join(","), purpose, counter];
    this.#words = words(hexToBytes(seed), label.join("|"));
  }

  below(bound: number): number {
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = this.#words.next().value;
      if (word < limit) return word % bound;
    }
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [order[last], order[other]] = [order[other]!, order[last]!];
    }
    return order;
  }
}

function* words(seed: Uint8Array, label: string): Generator<number, never> {
  for (let block = 0; ; block++) {
    const digest = hmac(sha256, seed, utf8ToBytes(`${label}|${block}`));
    const view = new DataView(digest.buffer, digest.byteOffset);
    for (let at = 0; at < digest.length; at += 4) yield view.getUint32(at);
  }
}
