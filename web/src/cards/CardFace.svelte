<!-- One face as SVG shapes in a box of 100 by 140, for a card or for a larger drawing. -->
<script lang="ts">
  import { rankOf, suitOf } from "./card";
  import Court from "./Court.svelte";
  import { suitColour } from "./deck.svelte";
  import { PIPS, RANK_STROKES, SUIT_PATHS } from "./shapes";

  let { card }: { card: string } = $props();

  const rank = $derived(rankOf(card));
  const suit = $derived(suitOf(card));
  const colour = $derived(suitColour(suit));
  const pips = $derived(PIPS[rank] ?? []);
  const pipScale = $derived(pips.length > 8 ? 0.76 : pips.length > 3 ? 0.88 : 1.3);
</script>

<rect x="0.5" y="0.5" width="99" height="139" rx="8" fill="#fffdf7" stroke="#b9b09c" />
{#if rank === "K" || rank === "Q" || rank === "J"}
  <Court {rank} {suit} />
{/if}
<g fill={colour}>
  {#each ["scale(1)", "rotate(180 50 70) translate(1 1) scale(.6)"] as corner (corner)}
    <g transform={corner}>
      <path
        d={RANK_STROKES[rank]}
        transform="translate(8 9)"
        fill="none"
        stroke={colour}
        stroke-width="4.4"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      <path d={SUIT_PATHS[suit]} transform="translate(16 50) scale(1.08)" />
    </g>
  {/each}
  {#each pips as [x, y] (`${x} ${y}`)}
    <path d={SUIT_PATHS[suit]} transform="translate({x} {y}) scale({pipScale}) rotate({y > 70 ? 180 : 0})" />
  {/each}
  {#if rank === "A"}
    <path d={SUIT_PATHS[suit]} transform="translate(50 70) scale(2.4)" />
  {/if}
</g>
