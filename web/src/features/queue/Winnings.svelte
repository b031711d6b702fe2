<!-- @component What a win in a lounge would gain the player today. -->
<script lang="ts">
  import Coins from "@/ui/Coins.svelte";
  import type { Lounge } from "@/wire/generated/stakes";

  const { lounge }: { lounge: Lounge } = $props();
  const { people, newcomers, computers } = $derived(lounge.winnings);
  const limited = $derived(
    [
      { whom: "new players", amount: newcomers },
      { whom: "computers", amount: computers },
    ].filter(({ amount }) => amount < people),
  );
</script>

<small>A win gains <Coins amount={people} signed /></small>
{#each limited as { whom, amount } (whom)}
  <small class="limited">
    {#if amount}
      Daily limit: only <Coins {amount} signed /> against {whom}
    {:else}
      Daily limit: no more against {whom} today, so you will not meet them here
    {/if}
  </small>
{/each}

<style>
  small {
    display: block;
    color: var(--muted);
  }
  .limited {
    color: var(--accent);
  }
</style>
