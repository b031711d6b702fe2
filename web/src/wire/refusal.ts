/** A request that was turned down. `message` is a sentence for the player. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly retryable = false,
  ) {
    super(message);
  }
}

export function unreachable(): Refusal {
  return new Refusal(
    "unreachable",
    "The server is not answering. Check your connection and try again.",
    true,
  );
}

/** What to tell the player about a failure. Anything but a refusal is a bug, and is logged too. */
export function explain(failure: unknown): string {
  if (failure instanceof Refusal) return failure.message;
  console.error(failure);
  return "Something went wrong. Try again.";
}
