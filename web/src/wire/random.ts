export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/** A wait that doubles with each failure, spread so that clients do not all return at once. */
export function backoffMs(failures: number, longestMs: number): number {
  return Math.min(250 * 2 ** failures, longestMs) * (0.5 + Math.random() / 2);
}
