<!-- @component How far the wallet has read the payment providers' own lists. Nothing, if it has no provider. -->
<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Panel from "@/ui/Panel.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import { counted, when } from "@/ui/words";
  import { ask, polled } from "./requests.svelte";
  import Warning from "./parts/Warning.svelte";
  import { providerName } from "./words";

  const REFRESH_MS = 5000;

  const answer = polled(() => ask({ type: "admin.reconciliation" }), REFRESH_MS);

  async function checkNow() {
    await ask({ type: "admin.reconcile" });
    toast("The providers are being asked.", "good");
  }
</script>

{#if answer.value?.lists.length}
  {const { lists, waiting, failed, unclaimed } = $derived(answer.value)}
  <Panel title="Checks with the providers">
    {#each lists as { provider, list, read_until, problem } (provider + list)}
      <p>{providerName(provider)} {list} <small>read up to {when(read_until)}</small></p>
      {#if problem}<Warning>This list cannot be read: {problem}</Warning>{/if}
    {/each}
    {#each failed as { provider, payment, problem } (provider + payment)}
      <Warning>{providerName(provider)} payment {payment} cannot be read: {problem}</Warning>
    {/each}
    {#if unclaimed}
      <Warning>{counted(unclaimed, "paid order")} with no buyer. See the orders with problems, below.</Warning>
    {/if}
    <div class="line">
      <Button size="small" onclick={checkNow}>Check now</Button>
      <small>{waiting ? counted(waiting, "payment") : "No payment"} waiting to be read.</small>
    </div>
  </Panel>
{/if}

<style>
  small {
    display: inline-block;
  }
</style>
