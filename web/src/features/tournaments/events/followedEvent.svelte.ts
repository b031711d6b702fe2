import type { TournamentDetails } from "@/wire/generated/tournaments";
import { isPageVisible, poll, together } from "@/wire/refreshing";
import { request } from "@/wire/server";
import { notePlaceIn } from "../places.svelte";
import { type ClubEvent, isOutdated, peopleIn, withBoard } from "./details";
import { learnNames, LiveBoard } from "./liveBoard.svelte";

/** This compares what is here already, and seldom leads to a request. */
const COMPARE_MS = 500;
const LEAST_GAP_MS = 1500;

/** One club's event, kept up to date. */
export class FollowedEvent {
  readonly live: LiveBoard;
  #fetched: ClubEvent;
  #askedAt = performance.now();
  #isFetching = false;
  readonly details: ClubEvent;

  constructor(first: ClubEvent) {
    this.live = new LiveBoard(first.tournament);
    this.#fetched = $state.raw(first);
    this.details = $derived(this.#newerBoard ? withBoard(this.#fetched, this.#newerBoard) : this.#fetched);
  }

  /** Takes the answer to any request about the event. */
  show = ({ details }: { details: TournamentDetails }): void => {
    if (!details.event || details.version < this.#fetched.version) return;
    this.#fetched = { ...details, event: details.event };
    notePlaceIn(details);
    // Accepting a challenge opens a board that was refused.
    if (this.live.refusal) void this.live.refresh();
    void learnNames(peopleIn(this.#fetched));
  };

  follow(): () => void {
    void learnNames(peopleIn(this.#fetched));
    return together(
      this.live.follow(),
      poll(() => this.#catchUp(), COMPARE_MS, isPageVisible),
    );
  }

  get #newerBoard() {
    return this.live.revision > this.#fetched.version ? this.live.board : null;
  }

  async #catchUp(): Promise<void> {
    const [board, ageMs] = [this.#newerBoard, performance.now() - this.#askedAt];
    if (!board || this.#isFetching || this.live.refusal) return;
    if (ageMs < LEAST_GAP_MS || !isOutdated(this.#fetched, board, ageMs)) return;
    this.#isFetching = true;
    // The next comparison tries again.
    await request({ type: "tournament.get", tournament: this.live.tournament }).then(this.show, () => {});
    [this.#isFetching, this.#askedAt] = [false, performance.now()];
  }
}
