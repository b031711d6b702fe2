<!-- @component One suit from ace to king, showing which of its cards are gone. -->
<script lang="ts">
  import { suitColour } from "@/cards/deck.svelte";
  import type { Suit } from "@/cards/card";
  import { indexOf, VALUES } from "./cards";

  interface Props {
    label: string;
    suit: Suit;
    left: readonly number[];
    /** The card that is in play now. */
    current?: number | null;
  }

  const { label, suit, left, current }: Props = $props();
</script>

<div role="img" aria-label="{label}: {left.join(', ') || 'none'}" style:--suit={suitColour(suit)}>
  <p>{label}</p>
  <div class="cards">
    {#each VALUES as value (value)}
      <span class={{ gone: !left.includes(value) && value !== current, current: value === current }}>
        {indexOf(value)}
      </span>
    {/each}
  </div>
</div>

<style>
  p {
    overflow: hidden;
    font-size: 0.8em;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(13, minmax(0, 1fr));
    gap: 2px;
  }
  span {
    display: grid;
    place-items: center;
    height: 1.75em;
    border-radius: 0.25em;
    background: var(--paper);
    color: var(--suit);
    font-size: 0.95em;
    font-weight: 800;
    letter-spacing: -0.05em;
    transition: background-color var(--slow);
  }
  .current {
    background: var(--accent);
    color: var(--on-accent);
  }
  .gone {
    background: rgb(6 28 33 / 60%);
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
</style>
