<!-- @component The shop's shelf of coin packs. -->
<script lang="ts">
  import { address, readAddress } from "@/app/router.svelte";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import type { Pack } from "@/wire/generated/shop";
  import { recovery } from "../account/recovery.svelte";
  import PayDialog from "./PayDialog.svelte";
  import CoinStacks from "./CoinStacks.svelte";
  import { priceOf } from "./words";

  const { packs }: { packs: Pack[] } = $props();
  // The address holds the choice, so that a guest who registers or logs in comes back to it.
  const chosen = $derived(packs.find(({ id }) => id === new URLSearchParams(address.query).get("pack")));

  function choose(pack?: Pack) {
    history.replaceState(null, "", `?${new URLSearchParams({ shelf: "coins", ...(pack && { pack: pack.id }) })}`);
    readAddress();
  }
</script>

<ul>
  {#each packs as pack (pack.id)}
    <li aria-label={pack.name}>
      <div class="picture"><CoinStacks size={packs.filter(({ coins }) => coins < pack.coins).length} /></div>
      <div class="words">
        <b>{pack.name}</b>
        <span class="amount"><Coins amount={pack.coins} /></span>
        <Button size="small" variant="primary" onclick={() => choose(pack)}>Buy for {priceOf(pack)}</Button>
      </div>
    </li>
  {/each}
</ul>
<a href="/purchases">Your purchases</a>
{#if chosen && !recovery.code}<PayDialog pack={chosen} onclose={() => choose()} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: var(--space-3);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 7rem minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .picture {
    display: grid;
    place-items: center;
    border-radius: var(--radius-sm);
    background: var(--night);
  }
  .words {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-1) var(--space-1) 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .amount {
    font-size: var(--text-lg);
  }
  a {
    justify-self: start;
  }
</style>
