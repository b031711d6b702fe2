export class Listeners<Args extends unknown[] = []> {
  #all = new Set<(...args: Args) => void>();

  /** Returns the function that removes it, so that it can be returned from an effect. */
  add(listener: (...args: Args) => void): () => void {
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  }

  /** One listener's bug does not keep the news from the others. */
  emit(...args: Args): void {
    for (const listener of [...this.#all]) {
      try {
        listener(...args);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
