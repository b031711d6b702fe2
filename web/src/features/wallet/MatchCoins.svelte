<!-- @component What this match cost and paid. The lines arrive a moment after the result. -->
<script lang="ts">
  import Coins from "@/ui/Coins.svelte";
  import type { Line } from "@/wire/generated/wallet";
  import { request } from "@/wire/server";
  import type { Slots } from "../contract";
  import { wallet } from "./wallet.svelte";

  const { room }: Slots["result"] = $props();
  const roomId = $derived(room.room);
  let lines = $state.raw<Line[]>([]);
  const net = $derived(lines.reduce((sum, { amount }) => sum + amount, 0));

  $effect(() => {
    if (wallet.version === null) return;
    let isLatest = true;
    request({ type: "wallet.history", room: roomId }).then(
      (page) => {
        if (isLatest) lines = [...page.lines].reverse();
      },
      // The result stands without it, and the history has the same lines.
      () => {},
    );
    return () => (isLatest = false);
  });
</script>

{#if lines.length && wallet.balance !== null}
  <section aria-label="Coins">
    <details>
      <summary>
        <Coins amount={net} signed />
        <span class="balance">You now have <Coins amount={wallet.balance} /></span>
      </summary>
      {#each lines as { id, text, amount } (id)}
        <p>{text} <Coins {amount} signed /></p>
      {/each}
    </details>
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
  p {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    padding-bottom: var(--space-2);
  }
</style>
