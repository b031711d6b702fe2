/** A yes-or-no choice that this browser keeps. Where storage is blocked, it lasts until the page is closed. */
export class Remembered {
  readonly #key: string;
  #on = $state(false);

  constructor(name: string, fallback: boolean) {
    this.#key = `hangjack.${name}`;
    this.#on = fallback;
    try {
      this.#on = (localStorage.getItem(this.#key) ?? String(fallback)) === "true";
    } catch {
      // The fallback stands.
    }
  }

  get on(): boolean {
    return this.#on;
  }

  set on(wanted: boolean) {
    this.#on = wanted;
    this.keepForNextTime(wanted);
  }

  /** Changes what the next visit finds, and nothing in this one. */
  keepForNextTime(wanted: boolean): void {
    try {
      localStorage.setItem(this.#key, String(wanted));
    } catch {
      // Storage is blocked, so the choice lasts until the page is closed.
    }
  }
}
