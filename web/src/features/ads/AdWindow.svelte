<!-- @component One ad and its countdown, which runs from when this is mounted. It draws nothing until an ad has loaded. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { fade } from "svelte/transition";
  import type { CountAd } from "@/wire/generated/ads";
  import { request } from "@/wire/server";
  import AdCard from "./AdCard.svelte";
  import { chooseAd, type Showing } from "./choose";
  import { release } from "./media";

  const TICK_MS = 200;
  /** An ad is not worth showing for less. */
  const LEAST_MS = 2000;
  const SEEN_SHARE = 0.5;

  const { placement, game }: { placement: CountAd["placement"]; game: string } = $props();
  const began = performance.now();
  let lengthMs = $state(Infinity);
  let now = $state(began);
  let ad = $state.raw<Showing | null>(null);
  let isOver = false;
  const leftMs = $derived(began + lengthMs - now);

  const isWanted = () => !isOver && !document.hidden && began + lengthMs - performance.now() > LEAST_MS;

  async function open() {
    const ads = await request({ type: "ad.list" });
    lengthMs = ads[`${placement}_seconds`] * 1000;
    const chosen = await chooseAd(ads, game, isWanted);
    if (chosen && isWanted()) {
      chosen.media?.addEventListener("error", close);
      ad = chosen;
    } else {
      release(chosen?.media);
      close();
    }
  }

  function close() {
    isOver = true;
    clearInterval(ticker);
    ad?.track?.("close");
    release(ad?.media);
    ad = null;
  }

  function count(event: CountAd["event"]) {
    if (!ad) return;
    ad.track?.(event);
    request({ type: "ad.count", ad: ad.id, placement, event }).catch(() => {});
  }

  /** A result's ad comes last, so as to hide none of its buttons, and may have to be scrolled into sight. */
  function countWhenSeen(box: HTMLElement) {
    const watcher = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some(({ intersectionRatio }) => intersectionRatio >= SEEN_SHARE)) return;
        watcher.disconnect();
        count("impression");
      },
      { threshold: SEEN_SHARE },
    );
    watcher.observe(box);
    return () => watcher.disconnect();
  }

  const ticker = setInterval(() => {
    now = performance.now();
    if (leftMs <= 0) close();
  }, TICK_MS);

  onMount(() => {
    open().catch(close);
    return close;
  });
</script>

{#if ad}
  <div class={placement} in:fade={{ duration: prefersReducedMotion.current ? 0 : 200 }} {@attach countWhenSeen}>
    <AdCard {ad} {leftMs} {lengthMs} onfollow={() => count("click")} />
  </div>
{/if}

<style>
  div {
    flex: none;
    container: ad / inline-size;
  }
  .between_deals {
    order: -1;
    padding: var(--space-2);
    background: var(--night);
  }
  /* Every card has been played, so an upright screen has the hand's place to spare. */
  @media (orientation: portrait) and (height >= 620px) {
    .between_deals:only-child {
      position: absolute;
      inset: auto 0 env(safe-area-inset-bottom);
      max-width: 30rem;
      margin-inline: auto;
      background: none;
    }
  }
  @media (orientation: landscape) and (width >= 640px) {
    .between_deals {
      display: grid;
      align-content: center;
      width: clamp(11rem, 22vw, 20rem);
      min-width: 100%;
    }
    .between_deals:only-child {
      flex: 1;
    }
  }
</style>
