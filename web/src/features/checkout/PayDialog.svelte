<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Loading from "@/ui/Loading.svelte";
  import type { Pack } from "@/wire/generated/shop";
  import { request } from "@/wire/server";
  import { fetchAccount, isRegistered } from "../account/account.svelte";
  import { priceOf, PROVIDERS } from "./words";

  const { pack, onclose }: { pack: Pack; onclose: () => void } = $props();
  // If this cannot be learnt, the server still turns a guest down.
  const registered = fetchAccount().then(isRegistered, () => true);
  let isOpen = true;
  /** This state lasts while the provider's page loads, which may take longer than the buyer's patience. */
  let isPaying = $state(false);

  async function pay(provider: Pack["providers"][number]) {
    if (isPaying) return;
    isPaying = true;
    try {
      const { url } = await request({ type: "checkout.start", pack: pack.id, provider, origin: location.origin });
      if (isOpen) location.assign(url);
    } catch (failure) {
      isPaying = false;
      throw failure;
    }
  }

  $effect(() => () => (isOpen = false));
</script>

<!-- Back from the provider's page can show this one again just as it was left. -->
<svelte:window onpageshow={() => (isPaying = false)} />

<Dialog title={pack.name} {onclose}>
  <div class="terms">
    <p class="deal"><Coins amount={pack.coins} /> for <b>{priceOf(pack)}</b></p>
    {#await registered}
      <Loading />
    {:then canBuy}
      {#if canBuy}
        {#each pack.providers as provider (provider)}
          <Button variant="primary" aria-disabled={isPaying} onclick={() => pay(provider)}>
            {PROVIDERS[provider].action}
          </Button>
        {/each}
        <small>
          You pay on {pack.providers.map((provider) => `${PROVIDERS[provider].title}'s`).join(" or ")} own page,
          and your card's number never comes here. Coins are for play only, and cannot be cashed out.
          <a href="/terms">Terms</a>
        </small>
      {:else}
        <p>Register first, so that the coins you buy are not lost with this browser. You keep all that you have.</p>
        <Button variant="primary" href="/account?return">Register</Button>
      {/if}
    {/await}
  </div>
</Dialog>

<style>
  .terms {
    display: grid;
    gap: var(--space-3);
  }
  .deal {
    font-size: var(--text-lg);
  }
  small {
    color: var(--muted);
  }
</style>
