import { SvelteMap, SvelteSet } from "svelte/reactivity";
import { address } from "@/app/router.svelte";
import { enterRoom } from "@/rooms/entering";
import { contributionTo } from "@/rooms/entropy";
import { toast } from "@/ui/toasts.svelte";
import type { TournamentDetails, TournamentPlace } from "@/wire/generated/tournaments";
import { poll, together } from "@/wire/refreshing";
import { Refusal } from "@/wire/refusal";
import { on, onConnect, request } from "@/wire/server";
import { awaitsStart, coins, isStillIn } from "./words";

const POLL_MS = 4000;
/** An event may have 256 entrants, and they may enter weeks ahead. So it is asked after less often than a cup. */
const TURNS_DURING_EVENT = 3;
const TURNS_BEFORE_EVENT = 15;

/** The player's places by tournament, for as long as they have a match or a prize to come. */
export const places = new SvelteMap<string, TournamentPlace>();
/** These are the places that this tab has seen end. */
const ended = new SvelteMap<string, TournamentPlace>();
/** The screen shows these tournaments' calls already, so they need no reminder. */
export const callsOnScreen = new SvelteSet<string>();
let versions: Record<string, number> = {};
/** The tournament whose next table this tab opens unasked, because the player checked in here. */
let expecting: string | null = null;

export const placeIn = (tournament: string) => places.get(tournament) ?? ended.get(tournament);

/** Takes the player's place from an answer, or the fact that they have none. */
export function notePlaceIn({ tournament, version, you }: TournamentDetails): void {
  if (you) return notePlace(you);
  if (version < (versions[tournament] ?? 0)) return;
  versions[tournament] = version;
  places.delete(tournament);
  ended.delete(tournament);
}

function notePlace(place: TournamentPlace): void {
  const { tournament, version, call, prize } = place;
  if (version < (versions[tournament] ?? 0)) return;
  versions[tournament] = version;
  // Someone who went out earlier is no longer looking at the tournament when it pays.
  if (prize && places.get(tournament)?.stage === "out" && address.path !== `/tournaments/${tournament}`)
    toast(`${place.name}: your prize of ${coins(prize)} is in your wallet.`, "good");
  if (isStillIn(place) || place.prize_due) places.set(tournament, place);
  else {
    places.delete(tournament);
    ended.set(tournament, place);
  }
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

/** Answers a call, or before the start keeps the player's place. */
export async function checkIn({ tournament, call }: TournamentPlace): Promise<void> {
  if (call) expecting = tournament;
  notePlaceIn((await request({ type: "tournament.check_in", tournament, brief: true })).details);
}

async function fetchPlaces(): Promise<void> {
  const known = [...places.keys()];
  // The banner already tells of a lost connection, and its return fetches again.
  const found = await request({ type: "tournament.mine" }).catch(() => null);
  if (!found) return;
  found.places.forEach(notePlace);
  for (const tournament of known.filter((id) => !found.places.some((place) => place.tournament === id))) {
    try {
      notePlaceIn((await request({ type: "tournament.get", tournament, until_round: 1 })).details);
    } catch (failure) {
      if (failure instanceof Refusal && !failure.retryable) places.delete(tournament);
    }
  }
}

function turnsBetweenPolls(place: TournamentPlace): number {
  if (!place.club || place.stage === "called") return 1;
  const isFarOff = Date.parse(place.starts_at ?? "") - Date.now() > TURNS_BEFORE_EVENT * POLL_MS;
  return awaitsStart(place) && isFarOff ? TURNS_BEFORE_EVENT : TURNS_DURING_EVENT;
}

/** Keeps `places` right until the returned function is called. A frame can be lost, so it also polls. */
export function followPlaces(): () => void {
  let turn = 0;
  function isDue(): boolean {
    turn += 1;
    return [...places.values()].some((place) => turn % turnsBetweenPolls(place) === 0);
  }
  return together(
    poll(fetchPlaces, POLL_MS, isDue),
    onConnect(fetchPlaces),
    on("tournament.changed", ({ place }) => notePlace(place)),
    () => {
      places.clear();
      ended.clear();
      versions = {};
    },
  );
}
