import { lookUpNames, nameOf } from "@/people/names.svelte";
import type { EventBoard } from "@/wire/generated/club_events";
import { isPageVisible, poll, together } from "@/wire/refreshing";
import { Refusal } from "@/wire/refusal";
import { onConnect, request } from "@/wire/server";
import type { LiveScores } from "../pairings";

const POLL_MS = 3000;
/** Only a correction changes an event that is over. */
const TURNS_ONCE_OVER = 10;

/** A name that is known follows its changes by itself, so only new people are looked up. */
export const learnNames = (users: (string | null)[]) => lookUpNames(users.filter((user) => user && !nameOf(user)));

/** An event's board, kept up to date. The server sends it whole only when it has changed. */
export class LiveBoard {
  board = $state.raw<EventBoard | null>(null);
  revision = $state(0);
  scores = $state.raw<LiveScores>({});
  /** The latest try failed for this reason. */
  refusal = $state.raw<Refusal | null>(null);
  #isFetching = false;
  #turn = 0;

  constructor(
    readonly tournament: string,
    readonly key?: string,
  ) {}

  follow(): () => void {
    const fetch = () => this.refresh();
    return together(
      poll(fetch, POLL_MS, () => this.#isDue()),
      onConnect(fetch),
    );
  }

  #isDue(): boolean {
    const isOver = this.board?.status === "finished" || this.board?.status === "cancelled";
    const isQuiet = isOver || this.refusal?.retryable === false;
    return isPageVisible() && (!isQuiet || ++this.#turn % TURNS_ONCE_OVER === 0);
  }

  async refresh(): Promise<void> {
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      const { tournament, key } = this;
      const found = await request({ type: "tournament.board", tournament, key, revision: this.revision || null });
      if (found.board) {
        const { teams, side_prizes } = found.board;
        await learnNames([...teams.flat().map(({ user }) => user), ...side_prizes.flatMap(({ users }) => users)]);
        [this.board, this.revision] = [found.board, found.revision];
      }
      this.scores = Object.fromEntries(found.scores.map(([pairing, ...points]) => [pairing, points]));
      this.refusal = null;
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      this.refusal = failure;
    } finally {
      this.#isFetching = false;
    }
  }
}
