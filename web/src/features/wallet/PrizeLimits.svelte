<!-- @component Before a tournament's fee is paid: what the daily limits leave of its best prize. -->
<script lang="ts">
  import Coins from "@/ui/Coins.svelte";
  import { fetched } from "@/wire/fetched.svelte";
  import { request } from "@/wire/server";

  const DAY_MS = 86_400_000;

  interface Props {
    /** The best prize, less the fee. */
    gain: number;
    hasComputers: boolean;
    /** Until its set time, if it has one. A prize counts towards that day's limits. */
    startsInMs: number | null;
  }

  const { gain, hasComputers, startsInMs }: Props = $props();
  const earnings = fetched(() => request({ type: "wallet.earnings" }), "wallet.changed");
  const isToday = $derived((Date.now() % DAY_MS) + (startsInMs ?? 0) < DAY_MS);
  const limited = $derived.by(() => {
    if (!earnings.value) return [];
    const sources = [{ whose: "new players'", ...earnings.value.newcomers }];
    if (hasComputers) sources.push({ whose: "computers'", ...earnings.value.computer_stakes });
    return sources
      .map(({ whose, used, limit }) => ({ whose, left: Math.max(0, limit - (isToday ? used : 0)) }))
      .filter(({ left }) => left < gain);
  });
</script>

{#if limited.length}
  <p>
    {#each limited as { whose, left } (whose)}
      <span>
        Daily limit: you can gain {#if left}at most <Coins amount={left} />{:else}nothing more{/if} from {whose} fees.
      </span>
    {/each}
    {#if limited.some(({ left }) => !left)}
      <span>If that leaves you nothing to win from the others, your fee comes back at the end.</span>
    {/if}
  </p>
{/if}

<style>
  p {
    display: grid;
    color: var(--accent);
    font-size: var(--text-sm);
  }
</style>
