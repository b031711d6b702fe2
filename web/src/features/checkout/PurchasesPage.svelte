<script lang="ts">
  import { address } from "@/app/router.svelte";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import Panel from "@/ui/Panel.svelte";
  import Pending from "@/ui/Pending.svelte";
  import { when } from "@/ui/words";
  import { paged } from "@/wire/fetched.svelte";
  import { request } from "@/wire/server";
  import PurchaseStatus from "./PurchaseStatus.svelte";
  import { priceOf, PROVIDERS, statusTextOf } from "./words";

  const order = $derived(new URLSearchParams(address.query).get("order"));
  const answer = paged(async (before: string | null) => {
    const { purchases, next } = await request({ type: "checkout.history", before });
    return { items: purchases, next };
  }, "checkout.changed");
</script>

<div class="page">
  <h1>Purchases</h1>
  {#if order}{#key order}<PurchaseStatus {order} />{/key}{/if}
  <Panel title="Purchase history">
    {#if answer.value}
      <ol>
        {#each answer.value.items as purchase (purchase.id)}
          {const { label, tone } = $derived(statusTextOf(purchase))}
          <li>
            <span>{purchase.name} <Coins amount={purchase.coins} /></span>
            <b>{priceOf(purchase)}</b>
            <small>
              <time datetime={purchase.at}>{when(purchase.at)}</time>
              · {PROVIDERS[purchase.provider].way}
            </small>
            <a class={tone} href="/purchases?order={purchase.id}">{label}</a>
          </li>
        {:else}
          <li>You have bought no coins.</li>
        {/each}
      </ol>
      {#if answer.value.next !== null}<Button onclick={answer.showOlder}>Show older</Button>{/if}
    {:else}
      <Pending {answer} />
    {/if}
  </Panel>
</div>

<style>
  .page {
    display: grid;
    gap: var(--space-4);
    max-width: 36rem;
    margin: var(--space-3) auto;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-1) var(--space-3);
    align-items: baseline;
    padding: var(--space-3) 0;
    border-top: 1px solid var(--line);
  }
  b,
  a {
    justify-self: end;
  }
  small {
    color: var(--muted);
    font-size: var(--text-xs);
  }
  a {
    color: var(--muted);
    font-size: var(--text-sm);
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
