<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Panel from "@/ui/Panel.svelte";
  import { toastFailure } from "@/ui/toasts.svelte";
  import type { Earnings } from "@/wire/generated/wallet";
  import { request } from "@/wire/server";
  import Coins from "./Coins.svelte";
  import History from "./History.svelte";
  import { wallet } from "./wallet.svelte";
  import WaysToEarn from "./WaysToEarn.svelte";

  let earnings = $state.raw<Earnings | null>(null);

  $effect(() => {
    void wallet.version;
    request({ type: "wallet.earnings" }).then((answer) => (earnings = answer), toastFailure);
  });
</script>

<div class="page">
  <div class="top">
    <div>
      <h1>Your coins</h1>
      <p class="balance">
        {#if wallet.balance !== null}<Coins amount={wallet.balance} />{/if}
      </p>
      <small>For play only: coins cannot be cashed out or sent to another player.</small>
    </div>
    <Button variant="primary" href="/shop">Visit the shop</Button>
  </div>
  {#if earnings}<Panel title="Ways to earn"><WaysToEarn {earnings} /></Panel>{/if}
  <Panel title="History"><History /></Panel>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-4);
    align-items: start;
    max-width: 60rem;
    margin: var(--space-3) auto;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
  }
  .balance {
    min-height: 1.45em;
    font-size: 2.5rem;
  }
  small {
    color: var(--muted);
  }
</style>
