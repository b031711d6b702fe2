import type { Error as ErrorFrame, Ok } from "./generated/frames";
import { backoffMs, randomHex } from "./random";
import { Refusal, unreachable } from "./refusal";

const MAX_OUTSTANDING = 64;
const REPEAT_UNANSWERED_MS = 8000;
const LONGEST_BACKOFF_MS = 3000;
const GIVE_UP_MS = 30_000;

interface Entry {
  text: string;
  failures: number;
  lastRefusal?: Refusal;
  repeatTimer?: number;
  giveUpTimer: number;
  resolve: (answer: unknown) => void;
  reject: (refusal: Refusal) => void;
}

/** Requests with no final answer yet. Each is repeated under its id, so it takes effect once. */
export class Outstanding {
  #entries = new Map<string, Entry>();
  #send: (text: string) => boolean;

  constructor(send: (text: string) => boolean) {
    this.#send = send;
  }

  add(request: object): Promise<unknown> {
    if (this.#entries.size >= MAX_OUTSTANDING) return Promise.reject(unreachable());
    const id = randomHex(16);
    return new Promise((resolve, reject) => {
      const giveUp = () => this.#take(id)?.reject(entry.lastRefusal ?? unreachable());
      const text = JSON.stringify({ ...request, id });
      const entry: Entry = {
        text,
        failures: 0,
        giveUpTimer: setTimeout(giveUp, GIVE_UP_MS),
        resolve,
        reject,
      };
      this.#entries.set(id, entry);
      this.#transmit(entry);
    });
  }

  answer(frame: Ok | ErrorFrame): void {
    const id = frame.id ?? "";
    const entry = this.#entries.get(id);
    if (!entry) return;
    if (frame.type === "ok") return this.#take(id)?.resolve(frame);
    entry.lastRefusal = new Refusal(frame.code, frame.message, frame.retryable);
    if (frame.retryable) this.#repeatIn(entry, backoffMs(entry.failures++, LONGEST_BACKOFF_MS));
    else this.#take(id)?.reject(entry.lastRefusal);
  }

  repeatAll(): void {
    for (const entry of this.#entries.values()) this.#transmit(entry);
  }

  refuseAll(refusal: Refusal): void {
    for (const id of this.#entries.keys()) this.#take(id)?.reject(refusal);
  }

  #transmit(entry: Entry): void {
    if (this.#send(entry.text)) this.#repeatIn(entry, REPEAT_UNANSWERED_MS);
  }

  #repeatIn(entry: Entry, ms: number): void {
    clearTimeout(entry.repeatTimer);
    entry.repeatTimer = setTimeout(() => this.#transmit(entry), ms);
  }

  #take(id: string): Entry | undefined {
    const entry = this.#entries.get(id);
    this.#entries.delete(id);
    clearTimeout(entry?.repeatTimer);
    clearTimeout(entry?.giveUpTimer);
    return entry;
  }
}
