import { SvelteMap } from "svelte/reactivity";
import { address } from "@/app/router.svelte";
import { enterRoom } from "@/rooms/entering";
import { contributionTo } from "@/rooms/entropy";
import { toast } from "@/ui/toasts.svelte";
import type { TournamentPlace } from "@/wire/generated/tournaments";
import { poll, together } from "@/wire/refreshing";
import { on, onConnect, request } from "@/wire/server";
import { coins, isStillIn } from "./words";

const POLL_MS = 4000;

/** The player's places by tournament, for as long as they have a match or a prize to come. */
export const places = new SvelteMap<string, TournamentPlace>();
let versions: Record<string, number> = {};
/** The tournament whose next table this tab opens unasked, because the player checked in here. */
let expecting: string | null = null;

export function notePlace(place: TournamentPlace): void {
  const { tournament, version, call, prize } = place;
  if (version < (versions[tournament] ?? 0)) return;
  versions[tournament] = version;
  // Someone who went out earlier is no longer looking at the tournament when it pays.
  if (prize && places.get(tournament)?.stage === "out" && address.path !== `/tournaments/${tournament}`)
    toast(`${place.name}: your prize of ${coins(prize)} is in your wallet.`, "good");
  if (isStillIn(place) || place.prize_due) places.set(tournament, place);
  else places.delete(tournament);
  if (expecting === tournament && call?.room) {
    expecting = null;
    void goToTable(place);
  }
}

export async function goToTable({ call }: TournamentPlace): Promise<void> {
  if (call?.room && call.commitment)
    await enterRoom({ room: call.room, commitment: call.commitment });
}

/** Whether the player has a match under way that this browser has never opened. */
export function isUnvisited({ call }: TournamentPlace): boolean {
  return !!call?.room && !contributionTo(call.room);
}

export async function checkIn(tournament: string): Promise<void> {
  expecting = tournament;
  const { details } = await request({
    type: "tournament.check_in",
    tournament,
  });
  if (details.you) notePlace(details.you);
}

async function fetchPlaces(): Promise<void> {
  const known = [...places.keys()];
  // The banner already tells of a lost connection, and its return fetches again.
  const found = await request({ type: "tournament.mine" }).catch(() => null);
  if (!found) return;
  found.places.forEach(notePlace);
  for (const tournament of known.filter((id) => !found.places.some((place) => place.tournament === id))) {
    const ended = await request({ type: "tournament.get", tournament }).catch(() => null);
    if (ended?.details.you) notePlace(ended.details.you);
    else if (ended) places.delete(tournament);
  }
}

/** Keeps `places` right until the returned function is called. A frame can be lost, so it also polls. */
export function followPlaces(): () => void {
  return together(
    poll(fetchPlaces, POLL_MS, () => places.size > 0),
    onConnect(fetchPlaces),
    on("tournament.changed", ({ place }) => notePlace(place)),
    () => {
      places.clear();
      versions = {};
    },
  );
}
