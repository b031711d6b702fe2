<!-- @component Where an entrant stands once the tournament has started. -->
<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import type { TournamentPlace } from "@/wire/generated/tournaments";
  import { request } from "@/wire/server";
  import Countdown from "./Countdown.svelte";
  import { places } from "./places.svelte";
  import PlayButton from "./PlayButton.svelte";
  import { standing } from "./words";

  const { place }: { place: TournamentPlace } = $props();
  const { call, stage, tournament } = $derived(place);
  let isAsking = $state(false);

  async function withdraw() {
    await request({ type: "tournament.withdraw", tournament });
    isAsking = false;
  }
</script>

<section aria-label="Your place">
  <p>
    <b role="status">{standing(place)}</b>
    {#if stage === "called" && call}
      {call.checked_in ? "They have" : "You forfeit in"}
      <Countdown ms={call.left_ms} />.
    {/if}
  </p>
  <PlayButton {place} />
  {#if !places.has(tournament)}
    <Button href="/tournaments">Enter another</Button>
  {:else if stage !== "playing"}
    <Button variant="ghost" onclick={() => (isAsking = true)}>Withdraw</Button>
  {/if}
</section>

{#if isAsking}
  <Dialog title="Withdraw?" onclose={() => (isAsking = false)}>
    <p>You give up your matches, and your fee stays in the pool. A partner plays on with a computer.</p>
    {#snippet actions()}
      <Button variant="danger" onclick={withdraw}>Withdraw</Button>
      <Button onclick={() => (isAsking = false)}>Stay in</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-3) var(--space-4);
    border: 2px solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--night);
  }
  section > :global(*) {
    flex: 1 1 auto;
  }
  section > p {
    flex: 9 1 16rem;
  }
</style>
