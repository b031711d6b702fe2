<script lang="ts">
  import Glyph from "../art/Glyph.svelte";
  import { TAGS } from "../art/glyphs";

  const { hp, max, block = 0 }: { hp: number; max: number; block?: number } = $props();
</script>

<span class={["health", { guarded: block }]} role="img" aria-label="{hp} of {max} HP{block ? `, ${block} block` : ''}">
  {#if block}<span class="block"><Glyph drawing={TAGS.block} size={1.15} />{block}</span>{/if}
  <span class="bar"><i style:width="{(100 * hp) / max}%"></i><span>{hp}/{max}</span></span>
</span>

<style>
  .health {
    display: flex;
    flex: 1;
    gap: 0.15em;
    align-items: center;
    min-width: 0;
    height: 1.3em;
    font-size: 0.82em;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
  .block {
    display: flex;
    align-items: center;
    color: var(--guard);
  }
  .bar {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    height: 100%;
    overflow: hidden;
    border: 0.11em solid var(--ink);
    border-radius: 0.6em 0.3em 0.5em 0.25em / 0.3em 0.6em 0.3em 0.55em;
    background: var(--paper);
  }
  i {
    position: absolute;
    inset: 0 auto 0 0;
    background: repeating-linear-gradient(-55deg, #f58f7c 0 0.25em, #f9ad9b 0 0.45em);
    transition: width 450ms var(--ease);
  }
  .guarded .bar {
    border-color: var(--guard);
    box-shadow: 0 0 0 0.12em #9cc7ee;
  }
  .bar span {
    position: relative;
  }
</style>
