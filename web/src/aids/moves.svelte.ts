import type { Player, Update } from "@/games/contract";
import type { Guide, MoveLine } from "@/games/guide";

const KEY = "hangjack.moves";
const MAX_LINES = 500;
const GAP = "This screen missed some moves here. The replay will have them all.";

/** What has been played at one table. The tab keeps it across a reload. */
export class Moves {
  lines = $state.raw<MoveLine[]>([]);
  /** The latest update that `lines` took in, perhaps before a reload. */
  #last: Update | null = null;

  constructor(private readonly room: string) {
    try {
      const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
      if (kept?.room === room && Array.isArray(kept.lines)) [this.lines, this.#last] = [kept.lines, kept.last ?? null];
    } catch {
      // The list begins with what the view still holds.
    }
  }

  follow(guide: Guide, update: Update, players: Player[], previous: Update | null): void {
    const fresh = guide.moves(update, players, previous);
    if (guide.hasMissed?.(update, this.#last) && !this.lines.at(-1)?.isGap) {
      const heading = this.lines.at(-1)?.heading ?? "Earlier";
      this.#add([{ key: `gap ${update.seq}`, heading, text: GAP, isGap: true }]);
    }
    this.#add(fresh);
    this.#last = update;
  }

  #add(fresh: MoveLine[]): void {
    const byKey = Object.fromEntries(fresh.map((line) => [line.key, line]));
    const known = Object.fromEntries(this.lines.map(({ key }) => [key, true]));
    this.lines = [
      ...this.lines.map((line) => byKey[line.key] ?? line),
      ...fresh.filter(({ key }) => !known[key]),
    ].slice(-MAX_LINES);
  }

  keep(): void {
    try {
      const kept = { room: this.room, lines: this.lines, last: this.#last };
      if (this.lines.length) sessionStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      // Storage is blocked or full, so the list will not outlast a reload.
    }
  }
}
