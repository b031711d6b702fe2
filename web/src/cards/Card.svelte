<!-- A playing card as wide as --card-width. Without `card` it lies face down. -->
<script lang="ts">
  import { cardName } from "./card";
  import CardBack from "./CardBack.svelte";
  import CardFace from "./CardFace.svelte";

  let { card = null, label }: { card?: string | null; label?: string } = $props();

  const name = $derived(label ?? (card ? cardName(card) : ""));
</script>

<svg viewBox="0 0 100 140" role="img" aria-label={name || undefined} aria-hidden={!name}>
  {#if card}<CardFace {card} />{:else}<CardBack />{/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--card-width, 4rem);
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
    box-shadow: 0 1px 4px rgb(0 0 0 / 0.4);
  }
</style>
