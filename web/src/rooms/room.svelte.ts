import type { Update } from "@/games/contract";
import { lookUpNames } from "@/people/names.svelte";
import { toastFailure } from "@/ui/toasts.svelte";
import type { RoomDetails } from "@/wire/generated/rooms";
import { explain, Refusal } from "@/wire/refusal";
import { on, onConnect, request } from "@/wire/server";
import { session } from "@/wire/session.svelte";
import { takeEarlyUpdate } from "./entering";

const REFETCH_MS = 3000;
const SHOWN_BY_THE_TABLE = ["stale_step", "match_over"];

interface PendingMove {
  move: object;
  from: Update;
  /** The log holds the move at this position, once the server has said so. */
  seq?: number;
}

/** One room, kept current from before its start until after its result. */
export class Room {
  details = $state.raw<RoomDetails | null>(null);
  update = $state.raw<Update | null>(null);
  /** When `update` arrived, which is when its clocks were read. */
  updatedAt = $state(0);
  pending = $state.raw<PendingMove | null>(null);
  /** Why there is nothing to show. */
  problem = $state<{ text: string; retryable: boolean } | null>(null);

  #isFollowed = false;
  #isFetching = false;
  #isWatched = false;

  constructor(readonly id: string) {}

  /** Follows the room until the returned function is called. */
  follow(): () => void {
    this.#isFollowed = true;
    const stops = [
      on("room.changed", ({ details }) => this.#takeDetails(details)),
      on("update", (update) => this.#takeUpdate(update as Update)),
      onConnect(() => {
        this.#isWatched = false;
        // A match under way catches up even while the lobby is down. The timer below tries again.
        if (this.update) this.watch().catch(() => {});
        void this.refresh();
      }),
    ];
    // Nothing repeats a lost frame until the match is under way.
    const timer = setInterval(() => {
      const isSettled = this.problem ? !this.problem.retryable : this.details?.status === "closed";
      // The lobby adds a result to the slate a moment later, and tells only those who played.
      const awaitsSlate = this.update?.result && this.details?.slate && this.details.status === "playing";
      if (!isSettled && (awaitsSlate || !(this.update && this.#isWatched && this.details))) void this.refresh();
    }, REFETCH_MS);
    const early = takeEarlyUpdate(this.id);
    if (early) this.#takeUpdate(early as Update);
    void this.refresh();
    return () => {
      this.#isFollowed = false;
      clearInterval(timer);
      for (const stop of stops) stop();
      if (this.#isWatched && session.user) request({ type: "room.unwatch", room: this.id }).catch(() => {});
    };
  }

  async refresh(): Promise<void> {
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      const { details } = await request({ type: "room.get", room: this.id });
      if (!this.#isFollowed) return;
      this.#takeDetails(details);
      const hasBegun = details.status === "playing" || details.status === "finished";
      if (hasBegun && !(this.#isWatched && this.update)) await this.watch();
      // Someone who may not watch is told so at the start; until then the host can change that.
      else if (details.status === "waiting" && !this.#isWatched) await this.watch().catch(() => {});
      this.problem = null;
    } catch (failure) {
      this.problem = { text: explain(failure), retryable: failure instanceof Refusal && failure.retryable };
    } finally {
      this.#isFetching = false;
    }
  }

  /** This also takes one's seat back from a computer player. */
  async watch(): Promise<void> {
    await request({ type: "room.watch", room: this.id });
    this.#isWatched = true;
  }

  play = async (move: object): Promise<boolean> => {
    const from = this.update;
    if (!from || this.pending) return false;
    const pending: PendingMove = { move, from };
    this.pending = pending;
    // An unanswered move may still be played, so it stays pending until an answer or the table settles it.
    const isUnsettled = () => this.#isFollowed && this.pending === pending;
    try {
      const { seq } = await request({ type: "move", room: this.id, step: from.step, move: { ...move } }, isUnsettled);
      pending.seq = seq;
      this.#settlePending();
      return true;
    } catch (failure) {
      if (this.pending !== pending) return false;
      this.pending = null;
      if (!(failure instanceof Refusal && SHOWN_BY_THE_TABLE.includes(failure.code))) toastFailure(failure);
      return false;
    }
  };

  #takeDetails(details: RoomDetails): void {
    if (details.room !== this.id || details.version < (this.details?.version ?? 0)) return;
    this.details = details;
    void lookUpNames([...details.seats.map((seat) => seat?.user), ...details.expected, ...details.declined]);
  }

  #takeUpdate(update: Update): void {
    const known = this.update;
    if (update.room !== this.id || (known && update.seq < known.seq)) return;
    // A snapshot has no events, and the table may not have been there yet to hear this seq's.
    this.update = known?.seq === update.seq ? { ...update, events: known.events } : update;
    this.updatedAt = performance.now();
    this.#settlePending();
  }

  #settlePending(): void {
    const { pending, update } = this;
    if (!pending || !update) return;
    const hasMovedOn = update.step !== pending.from.step || update.seat !== pending.from.seat;
    if (hasMovedOn || update.result || update.seq >= (pending.seq ?? Infinity)) this.pending = null;
  }
}
