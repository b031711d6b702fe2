<!-- @component Draws nothing. It begins the long ad's break when a live match ends, and ends it when the next begins. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Slots } from "../contract";
  import { AdBreak } from "./break.svelte";
  import { latest } from "./latest.svelte";

  /** After the player leaves the finished table, what is left of its ad waits this long for a waiting room. */
  const CARRIED_MS = 60_000;

  const { room, update }: Slots["roomPanel"] = $props();
  const stage = $derived(update && (update.result ? "over" : "live"));
  let own: AdBreak | null = null;

  function follow() {
    if (stage === "live") {
      latest.adBreak?.end();
      own = room.options.pace === "instant" ? null : new AdBreak("between_matches", room.game);
    } else if (own) latest.adBreak = own;
    // Asked during play, so that the result leaves room for the ad from the moment that it opens.
    void own?.prepare();
  }

  $effect(() => {
    if (stage) untrack(follow);
  });
  onDestroy(() => own && setTimeout(own.end, CARRIED_MS));
</script>
