import { lookUpNames } from "@/people/names.svelte";
import type { TournamentDetails } from "@/wire/generated/tournaments";
import { isPageVisible, poll, together } from "@/wire/refreshing";
import { Refusal } from "@/wire/refusal";
import { on, onConnect, request } from "@/wire/server";
import { notePlaceIn } from "./places.svelte";

/** Only entrants are sent changes, so this is how onlookers see them. */
const POLL_MS = 2500;

type Which = { tournament: string; key?: string } | { room: string };

/** One cup, kept up to date. A club's event is fetched once, and `FollowedEvent` takes over. */
export class FollowedTournament {
  details = $state.raw<TournamentDetails | null>(null);
  problem = $state.raw<{ text: string; code?: string } | null>(null);
  #which: Which;
  #isFetching = false;
  #announced = 0;

  constructor(which: Which) {
    this.#which = which;
  }

  show(details: TournamentDetails): void {
    if (this.details && details.version < this.details.version) return;
    if (!details.event && details.entrants.join() !== this.details?.entrants.join())
      void lookUpNames(details.entrants);
    this.details = details;
    notePlaceIn(details);
  }

  follow(): () => void {
    const fetch = () => this.#fetch();
    return together(
      poll(fetch, POLL_MS, () => isPageVisible() && !this.#isSettled),
      onConnect(fetch),
      on("tournament.changed", ({ place }) => this.#catchUp(place)),
    );
  }

  get #isSettled(): boolean {
    const { status, you } = this.details ?? {};
    return (
      status === "cancelled" || (status === "finished" && you?.prize !== null)
    );
  }

  #catchUp({
    tournament,
    version,
  }: {
    tournament: string;
    version: number;
  }): void {
    if (tournament !== this.details?.tournament) return;
    this.#announced = version;
    void this.#fetch();
  }

  async #fetch(): Promise<void> {
    if (this.#isFetching || this.details?.event) return;
    this.#isFetching = true;
    try {
      do
        this.show(
          (await request({ type: "tournament.get", ...this.#which })).details,
        );
      while ((this.details?.version ?? 0) < this.#announced);
      this.problem = null;
    } catch (failure) {
      this.problem =
        failure instanceof Refusal ? { text: failure.message, code: failure.code } : { text: "Try again in a moment." };
    }
    this.#isFetching = false;
  }
}
