<!-- @component Cards laid out to be read, in a dialog. Copies share a place. -->
<script lang="ts">
  import { useRun } from "../run";
  import Card from "./Card.svelte";
  import { cardLabel } from "./cardWords";

  const { title, cards, lit = [] }: { title?: string; cards: string[]; lit?: string[] } = $props();
  const run = useRun();
</script>

{#if title}<h3>{title} ({cards.length})</h3>{/if}
<div class="spread">
  {#each new Set(cards) as card (card)}
    {const copies = $derived(cards.filter((each) => each === card).length)}
    <div class="place" role="img" aria-label="{copies} × {cardLabel(run.view, card, lit.includes(card))}">
      <Card {card} live={lit.includes(card)} />
      {#if copies > 1}<b>×{copies}</b>{/if}
    </div>
  {:else}
    <p>No cards.</p>
  {/each}
</div>

<style>
  h3 {
    margin-top: var(--space-3);
    font-size: 1rem;
  }
  .spread {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(96px, 5.6em), 1fr));
    gap: var(--space-3);
    padding-block: var(--space-3);
  }
  .place {
    position: relative;
    aspect-ratio: 0.64;
  }
  b {
    position: absolute;
    right: -5px;
    bottom: -5px;
    padding: 2px 6px;
    border: 1.5px solid var(--ink);
    border-radius: var(--radius-pill);
    background: var(--paper);
    color: var(--ink);
    font-size: 0.875rem;
  }
</style>
