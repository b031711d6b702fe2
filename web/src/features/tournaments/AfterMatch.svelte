<!-- @component What a tournament match's result means. The result is a modal, so it must carry the next call. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import type { Slots } from "../contract";
  import Countdown from "./Countdown.svelte";
  import { FollowedTournament } from "./followed.svelte";
  import { places } from "./places.svelte";
  import PlayButton from "./PlayButton.svelte";
  import { standing } from "./words";

  const { room }: Slots["result"] = $props();
  const followed = new FollowedTournament({ room: untrack(() => room.room) });
  const { details } = $derived(followed);
  const called = $derived([...places.values()].find(({ stage }) => stage === "called"));
  const place = $derived(called ?? details?.you);
  const pairing = $derived(details?.rounds.flat().find(({ rooms }) => rooms.at(-1) === room.room));

  onMount(() => (room.kind === "tournament" ? followed.follow() : undefined));
</script>

{#if details || called}
  <section aria-label="Tournament">
    <b>{place?.name ?? details?.name}</b>
    {#if pairing?.outcome === "tie_break"}<p>There are no more replays, so the better seed goes on.</p>{/if}
    {#if place && place.call?.room !== room.room}
      <p>
        <span role="status">{standing(place)}</span>
        {#if called?.call}<Countdown ms={called.call.left_ms} />{/if}
      </p>
      <PlayButton {place} />
    {/if}
    <Button icon={icons.cup} href="/tournaments/{place?.tournament ?? details?.tournament}">See the bracket</Button>
  </section>
{/if}

<style>
  section {
    display: grid;
    order: -3;
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sea);
    text-align: center;
  }
</style>
