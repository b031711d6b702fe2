<!-- @component What this match cost and paid. The lines arrive a moment after the result. -->
<script lang="ts">
  import Coins from "@/ui/Coins.svelte";
  import { counted } from "@/ui/words";
  import { fetched } from "@/wire/fetched.svelte";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import type { Slots } from "../contract";

  // The frame that announces a payment can be lost.
  const ASK_AGAIN_MS = [1500, 5000];

  const { update }: Slots["result"] = $props();
  const room = $derived(update.room);
  const hadSeat = $derived(update.seats.some(({ user }) => user && user === session.user?.id));
  const coins = fetched(async () => (hadSeat ? request({ type: "wallet.match", room }) : null), "wallet.changed");

  $effect(() => {
    const timers = ASK_AGAIN_MS.map((ms) => setTimeout(coins.refresh, ms));
    return () => timers.forEach(clearTimeout);
  });
</script>

{#if coins.value?.lines.length || coins.value?.withheld.length}
  {const { before, lines, elsewhere, balance, withheld } = $derived(coins.value)}
  <section aria-label="Coins">
    {#if lines.length}
      <details>
        <summary>
          <Coins amount={lines.reduce((sum, { amount }) => sum + amount, 0)} signed />
          <span class="balance">You now have <Coins amount={balance} /></span>
        </summary>
        <p>You had <Coins amount={before} /></p>
        {#each lines as { id, text, amount } (id)}
          <p>{text} <Coins {amount} signed /></p>
        {/each}
        {#if elsewhere}<p>Outside this match <Coins amount={elsewhere} signed /></p>{/if}
      </details>
    {/if}
    {#each withheld as { limit, amount, text } (limit)}
      <small>{counted(amount, "coin was", "coins were")} over {text}, and not paid.</small>
    {/each}
  </section>
{/if}

<style>
  /* One line, and first: a phone shows only the top of a result without scrolling. */
  section {
    order: -2;
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    background: var(--night);
    font-size: var(--text-sm);
  }
  summary {
    padding-block: var(--space-3);
  }
  .balance {
    float: right;
    color: var(--muted);
  }
  small {
    display: block;
    padding-block: var(--space-2);
    color: var(--muted);
  }
  details + small {
    padding-top: 0;
  }
  p {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    padding-bottom: var(--space-2);
  }
</style>
