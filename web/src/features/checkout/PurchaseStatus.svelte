<!-- @component What became of the purchase that the buyer has just come back from. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Button from "@/ui/Button.svelte";
  import Loading from "@/ui/Loading.svelte";
  import type { Purchase } from "@/wire/generated/checkout";
  import { explain } from "@/wire/refusal";
  import { on, request } from "@/wire/server";
  import { refreshBalance } from "../wallet/wallet.svelte";
  import { PROVIDERS, statusTextOf } from "./words";

  const ASK_AGAIN_MS = 4000;
  const MAX_ASKS = 15;

  const { order }: { order: string } = $props();
  let purchase = $state.raw<Purchase | null>(null);
  let failure = $state<string | null>(null);
  let timer: number | undefined;
  let asksLeft = MAX_ASKS;

  async function ask() {
    const before = purchase;
    try {
      const answer = await request({ type: "checkout.status", order });
      // A frame that came meanwhile is newer than this answer.
      if (purchase === before) purchase = answer.purchase;
      refreshBalance();
    } catch (error) {
      failure = explain(error);
    }
    const isUnsettled = purchase?.status === "open" && !purchase.bounced;
    if (isUnsettled && --asksLeft > 0) timer = setTimeout(ask, ASK_AGAIN_MS);
  }

  onMount(() => {
    void ask();
    const stop = on("checkout.changed", (frame) => {
      if (frame.purchase.id === order) purchase = frame.purchase;
    });
    return () => {
      stop();
      asksLeft = 0;
      clearTimeout(timer);
    };
  });
</script>

{#if purchase}
  {const { headline, text, tone } = $derived(statusTextOf(purchase))}
  <section class={tone} aria-label="This purchase" aria-live="polite">
    <h2>{headline}</h2>
    <p>{text}</p>
    <small>{purchase.name}, order {purchase.id}</small>
    <div>
      {#if purchase.url}
        <Button variant="primary" href={purchase.url}>Back to {PROVIDERS[purchase.provider].title}</Button>
      {:else if purchase.status === "paid" || purchase.status === "pending"}
        <Button variant="primary" href="/">Go to the games</Button>
      {/if}
      <Button href={purchase.status === "paid" ? "/shop" : "/shop?shelf=coins"}>Back to the shop</Button>
    </div>
  </section>
{:else if failure}
  <section class="bad" aria-label="This purchase">
    <h2>This purchase cannot be shown</h2>
    <p>{failure}</p>
  </section>
{:else}
  <Loading text="Checking your payment…" />
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-4);
    border: 2px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  .good {
    border-color: var(--good);
  }
  .bad {
    border-color: var(--bad);
  }
  small {
    color: var(--muted);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  div > :global(*) {
    flex: 1 1 auto;
  }
</style>
