import type { Update } from "@/games/contract";
import type { Tip } from "@/games/guide";
import { Remembered } from "@/ui/remembered.svelte";

/** While others are playing, a tip stays at least this long. */
const HOLD_MS = 5000;
/** A tip that was shown for less than this comes round again. */
const READ_MS = 3000;

/** One game's tips: on until the player finishes a match of it or hides them. */
export class Tips {
  readonly choice: Remembered;
  current = $state.raw<Tip | null>(null);
  #since = 0;
  #read: Tip[] = [];
  #timer: number | undefined;

  constructor(game: string) {
    this.choice = new Remembered(`tips.${game}`, true);
  }

  /** A tip follows the table, and so stays while the player is thinking over a move. */
  follow(update: Update, all: Tip[]): void {
    clearTimeout(this.#timer);
    if (update.result) {
      if (update.seat !== null) this.choice.keepForNextTime(false);
      this.current = null;
      return;
    }
    const shownMs = performance.now() - this.#since;
    if (this.current && !update.legal.length && shownMs < HOLD_MS) {
      this.#timer = setTimeout(() => this.follow(update, all), HOLD_MS - shownMs);
      return;
    }
    if (this.current && shownMs >= READ_MS && !this.#read.includes(this.current)) this.#read.push(this.current);
    const apt = all.filter(({ when }) => when(update));
    const next = apt.find((tip) => !this.#read.includes(tip)) ?? apt[0] ?? null;
    if (next === this.current) return;
    this.current = next;
    this.#since = performance.now();
  }
}
