/** A request that was turned down. `message` is a sentence for the player. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly retryable = false,
    /** It was sent and never answered, so it may yet take effect. */
    readonly isInDoubt = false,
  ) {
    super(message);
  }
}

export function unreachable({ isInDoubt = false } = {}): Refusal {
  return new Refusal(
    "unreachable",
    "The server is not answering. Check your connection and try again.",
    true,
    isInDoubt,
  );
}

/** What to tell the player about a failure. Anything but a refusal is a bug, and is logged too. */
export function explain(failure: unknown): string {
  if (failure instanceof Refusal) return failure.message;
  console.error(failure);
  return "Something went wrong. Try again.";
}

/** Explains the failure of a request that changes something. One that may yet take effect is not called a failure. */
export function explainAction(failure: unknown): string {
  const isInDoubt = failure instanceof Refusal && failure.isInDoubt;
  return isInDoubt ? "The server has not answered, so this may still go through." : explain(failure);
}
