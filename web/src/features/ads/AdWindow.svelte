<!-- @component Fills the box that it is in with a break's ad. It draws nothing until one has loaded. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { fade } from "svelte/transition";
  import AdCard from "./AdCard.svelte";
  import type { AdBreak } from "./break.svelte";

  const { adBreak }: { adBreak: AdBreak } = $props();
</script>

<div class="window" {@attach (box) => adBreak.runIn(box)}>
  {#if adBreak.ad}
    <div class="ad" in:fade={{ duration: prefersReducedMotion.current ? 0 : 200 }}>
      <AdCard ad={adBreak.ad} leftMs={adBreak.leftMs} lengthMs={adBreak.lengthMs} onfollow={() => adBreak.follow()} />
    </div>
  {/if}
</div>

<style>
  div {
    width: 100%;
    height: 100%;
  }
  .window {
    container: ad / size;
    pointer-events: none;
  }
  .ad {
    pointer-events: auto;
  }
</style>
