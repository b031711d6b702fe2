<!-- @component Shows its children, unless a match that waits for the player keeps them out of the queue. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { titleOf } from "@/games/registry";
  import { lookUpNames } from "@/people/names.svelte";
  import { otherNamesIn, othersIn } from "@/rooms/others";
  import { myRooms } from "@/rooms/entering";
  import LeaveDialog from "@/rooms/LeaveDialog.svelte";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import { fetched } from "@/wire/fetched.svelte";
  import { request } from "@/wire/server";
  import { queue } from "./queue.svelte";

  const { children }: { children: Snippet } = $props();
  const unfinished = fetched(async () => {
    const { match } = await request({ type: "queue.get" });
    const details = match && (await myRooms()).find(({ room }) => room === match.room);
    if (details) await lookUpNames(othersIn(details));
    return details;
  });
  const details = $derived(unfinished.value);
  let isLeaving = $state(false);
</script>

{#if details}
  <div>
    <p>
      Your {titleOf(details.game)} match with {otherNamesIn(details)} is waiting for you.
      {#if details.stake}Your stake of <Coins amount={details.stake} /> is still on it.{/if}
      Finish it or leave it to queue again.
    </p>
    <Button variant="primary" size="large" href="/room/{details.room}" onclick={() => (queue.shown = null)}>
      Return to your match
    </Button>
    <Button onclick={() => (isLeaving = true)}>Leave it</Button>
  </div>
  {#if isLeaving}<LeaveDialog {details} onleft={unfinished.refresh} onclose={() => (isLeaving = false)} />{/if}
{:else}
  {@render children()}
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-3);
  }
</style>
