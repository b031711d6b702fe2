import { fetched } from "@/wire/fetched.svelte";
import type { MyClub } from "@/wire/generated/clubs";
import { isPageVisible } from "@/wire/refreshing";
import { on, request } from "@/wire/server";
import { session } from "@/wire/session.svelte";

/** An organiser hears of every arrival, and a crowd of them must not use up the rate limit. */
const GATHER_MS = 700;
/** A frame can be lost, and none tells of who is online. */
const REFRESH_MS = 15_000;

/** Keeps an answer about a club fresh while a component is drawn. With no `club`, any club's change counts. */
export function followed<Value>(ask: () => Promise<Value>, club?: () => string, everyMs = REFRESH_MS) {
  const answer = fetched(ask);

  $effect(() => {
    let gathering: number | undefined;
    const timer = setInterval(() => isPageVisible() && answer.refresh(), everyMs);
    const stop = on("club.changed", (change) => {
      if (club && change.club !== club()) return;
      gathering ??= setTimeout(() => {
        gathering = undefined;
        void answer.refresh();
      }, GATHER_MS);
    });
    return () => {
      stop();
      clearInterval(timer);
      clearTimeout(gathering);
    };
  });

  return answer;
}

/** This asks nothing for a visitor, since any request would make them a guest. */
export async function myClubs(): Promise<MyClub[]> {
  return session.user ? (await request({ type: "club.mine" })).clubs : [];
}

/** The home page's two sections share one answer. */
export const home = $state({ hasNoClub: false });
