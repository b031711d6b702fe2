import { lookUpNames } from "@/people/names.svelte";
import type { TournamentDetails } from "@/wire/generated/tournaments";
import { isPageVisible, poll, together } from "@/wire/refreshing";
import { Refusal } from "@/wire/refusal";
import { on, onConnect, request } from "@/wire/server";
import { notePlace } from "./places.svelte";

/** Only entrants are sent changes, so this is how onlookers see them. */
const POLL_MS = 2500;

/** One tournament, kept up to date. */
export class FollowedTournament {
  details = $state.raw<TournamentDetails | null>(null);
  problem = $state<string | null>(null);
  #which: { tournament: string } | { room: string };
  #isFetching = false;
  #announced = 0;

  constructor(which: { tournament: string } | { room: string }) {
    this.#which = which;
  }

  show(details: TournamentDetails): void {
    if (this.details && details.version < this.details.version) return;
    if (details.entrants.join() !== this.details?.entrants.join())
      void lookUpNames(details.entrants);
    this.details = details;
    if (details.you) notePlace(details.you);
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
    if (this.#isFetching) return;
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
        failure instanceof Refusal ? failure.message : "Try again in a moment.";
    }
    this.#isFetching = false;
  }
}
