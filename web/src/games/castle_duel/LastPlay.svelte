<!-- @component The top of the discard pile, between the castles. -->
<script lang="ts">
  import type { Player } from "../contract";
  import CardFace from "./CardFace.svelte";
  import type { Move, View } from "./generated";
  import { nameOf, plays } from "./words";

  interface Props {
    view: View;
    players: Player[];
    pending: Move | null;
    leftSeat: number;
  }

  const { view, players, pending, leftSeat }: Props = $props();
  const shown = $derived.by(() => {
    const all = [...plays(view), ...(pending ? [{ turn: view.turn, seat: view.active, card: pending.card }] : [])];
    // Two in a row by one player, around a skipped turn, stay on show together.
    return all.slice(all.at(-2)?.seat === all.at(-1)?.seat ? -2 : -1);
  });
  const player = $derived(players.find(({ seat }) => seat === shown[0]?.seat));
  const sides = $derived.by(() => {
    if (player?.you) return ["You", "Foe"] as const;
    return players.some((each) => each.you) ? (["They", "You"] as const) : (["Self", "Foe"] as const);
  });
</script>

{#if player}
  <figure style:--from={player.seat === leftSeat ? -1 : 1}>
    <div class="cards">
      {#each shown as { turn, card } (turn)}
        <div class="card" role="img" aria-label={view.cards[card]!.name}>
          <CardFace id={card} card={view.cards[card]!} {sides} />
        </div>
      {/each}
    </div>
    <figcaption style:color="var(--side-{player.seat})"><bdi>{nameOf(player)}</bdi> played</figcaption>
  </figure>
{/if}

<style>
  figure {
    display: grid;
    gap: 5px;
    justify-items: center;
    margin: 0;
  }
  .cards {
    display: flex;
  }
  .card {
    width: var(--played-width);
    height: var(--played-height);
    rotate: calc(var(--from) * 2deg);
    animation: land 380ms var(--ease);
  }
  .card:not(:last-child) {
    margin-right: calc(var(--played-width) * -0.25);
    rotate: -7deg;
    scale: 0.88;
  }
  figcaption {
    display: flex;
    gap: 0.3em;
    max-width: 11rem;
    padding: 0 var(--space-2);
    border-radius: var(--radius-pill);
    background: var(--night);
    font-size: clamp(0.7rem, 2.6cqh, 0.95rem);
    font-weight: 700;
    white-space: nowrap;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  @keyframes land {
    from {
      opacity: 0.3;
      translate: calc(var(--from) * 90%) 50%;
      rotate: calc(var(--from) * 24deg);
      scale: 0.5;
    }
    65% {
      scale: 1.12;
    }
  }
</style>
