<script lang="ts">
  import { onMount } from "svelte";
  import Coins from "@/ui/Coins.svelte";
  import { refreshBalance, wallet } from "./wallet.svelte";

  // The frame with a match's payout can be lost, and nothing repeats it.
  onMount(refreshBalance);
</script>

{#if wallet.balance !== null}
  <a href="/wallet" title="Your coins">
    {#key wallet.balance}<span><Coins amount={wallet.balance} /></span>{/key}
  </a>
{/if}

<style>
  a {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 42px;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius-pill);
    background: var(--surface);
    color: var(--text);
    font-size: var(--text-sm);
    text-decoration: none;
  }
  span {
    animation: change var(--slow) var(--ease);
  }
  @keyframes change {
    from {
      scale: 1.2;
    }
  }
</style>
