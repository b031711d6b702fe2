<!-- @component Warns before the entry if the player's daily limits would cut the prize. -->
<script lang="ts">
  import { fetched } from "@/wire/fetched.svelte";
  import type { TournamentDetails } from "@/wire/generated/tournaments";
  import { request } from "@/wire/server";
  import { coins } from "./words";

  const { details }: { details: TournamentDetails } = $props();
  const { tournament, fee, version } = $derived(details);
  // Reading the version asks again whenever the field changes.
  const quote = fetched(async () => (version ? request({ type: "tournament.quote", tournament }) : null));
</script>

{#if quote.value && quote.value.within_limits < quote.value.prize}
  <p role="status">
    {#if quote.value.within_limits > fee}
      With this field, your daily limits leave you at most {coins(quote.value.within_limits)} of the champion's prize.
    {:else}
      With this field, your daily limits leave you nothing to win but the trophy. If that is still so at the
      end, your fee comes back.
    {/if}
  </p>
{/if}

<style>
  p {
    color: var(--accent);
    font-weight: 700;
  }
</style>
