<!-- @component What a cup match's result means. The next call comes as a prompt. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import type { Slots } from "../contract";
  import { FollowedTournament } from "./followed.svelte";
  import { standing } from "./words";

  const { room }: Slots["result"] = $props();
  const followed = new FollowedTournament({ room: untrack(() => room.room) });
  const { details } = $derived(followed);
  const pairing = $derived(details?.rounds.flat().find(({ rooms }) => rooms.at(-1) === room.room));

  onMount(() => (room.kind === "tournament" && !room.club_event ? followed.follow() : undefined));
</script>

{#if details}
  <section aria-label="Tournament">
    <b>{details.name}</b>
    {#if pairing?.outcome === "tie_break"}<p>There are no more replays, so the better seed goes on.</p>{/if}
    {#if details.you && !details.you.call}<p role="status">{standing(details.you)}</p>{/if}
    <Button icon={icons.cup} href="/tournaments/{details.tournament}">See the bracket</Button>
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
