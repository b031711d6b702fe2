<!-- @component Cards lying in a row, overlapped as far as its width demands. Null is a card face down. -->
<script lang="ts">
  import Card from "./Card.svelte";
  import { arrive } from "./motion";

  interface Props {
    cards: (string | null)[];
    label: string;
    /** How much of a covered card shows, as a share of its width. */
    shown?: number;
    /** The `data-spot` that new cards come from. */
    source?: string;
    still?: boolean;
  }

  const DEAL_GAP_MS = 45;

  const { cards, label, shown = 0.34, source, still = true }: Props = $props();
</script>

<div class="spread" role="img" aria-label={label} style:--shown={shown}>
  {#each cards as card, index (card ?? index)}
    <div class="place">
      <div in:arrive|global={{ spot: source, still, delay: card ? 0 : index * DEAL_GAP_MS }}>
        <Card {card} label="" />
      </div>
    </div>
  {/each}
</div>

<style>
  .spread {
    display: flex;
    justify-content: center;
    min-width: 0;
    max-width: 100%;
    height: calc(var(--card-width) * 1.4);
  }
  .place {
    width: calc(var(--card-width) * var(--shown));
    min-width: 0;
  }
  .place:last-child {
    flex: none;
  }
  .place:last-child,
  .place > div {
    width: var(--card-width);
  }
</style>
