<!-- @component The cards in the middle, each before the player who laid it. They come from that seat and leave for the lift. -->
<script lang="ts">
  import Card from "@/cards/Card.svelte";
  import { cardName } from "@/cards/card";
  import { arrive, leave } from "@/cards/motion";
  import { who } from "@/table/who";
  import type { Player } from "../contract";
  import type { Played, View } from "./generated";
  import { isAllTwos, placeOf } from "./sides";

  interface Props {
    plays: Played[];
    view: View;
    players: Player[];
    /** Where the card that was last picked from the hand stood. */
    picked: { card: string; from: DOMRect } | null;
    hungJack: string | null;
    still: boolean;
  }

  const { plays, view, players, picked, hungJack, still }: Props = $props();

  function origin({ seat, card }: Played): DOMRect | string {
    if (picked?.card === card) return picked.from;
    return seat === view.seat ? "hand" : `seat-${seat}`;
  }

  function liftOf(card: string): string | null {
    const side = view.lifts.findIndex((lift) => lift.cards.includes(card));
    return side < 0 ? null : `lift-${side}`;
  }
</script>

<div class={["trick", { two: isAllTwos(view) }]} role="group" aria-label="The trick">
  {#each plays as played (played.card)}
    {const card = $derived(played.card)}
    <div
      class={[
        "card",
        placeOf(played.seat, view),
        {
          best: played.seat === view.trick_winner,
          beaten: view.trick_winner !== null,
          hung: card === hungJack && !still,
        },
      ]}
      data-played={card}
      in:arrive={{ spot: origin(played), still }}
      out:leave={{ spot: liftOf(card), still }}
    >
      <Card {card} label="{who(players[played.seat])}: {cardName(card)}" />
    </div>
  {/each}
</div>

<style>
  .trick {
    --card-width: min(39cqw, 36cqh, 7.5em);
    --across: 0.72;
    --down: 0.64;
    position: absolute;
    top: 50%;
    left: 50%;
  }
  /* Stacked by place and not by turn, so that every card's index stays in sight. */
  .card {
    position: absolute;
    top: calc(var(--card-width) * (var(--y, 0) - 0.7));
    left: calc(var(--card-width) * (var(--x, 0) - 0.5));
    border-radius: 8% / 5.7%;
    transition:
      filter var(--slow) var(--slow),
      box-shadow var(--slow) var(--slow);
  }
  .north {
    --y: calc(-1 * var(--down));
    rotate: 2deg;
  }
  .west {
    --x: calc(-1 * var(--across));
    z-index: 1;
    rotate: -4deg;
  }
  .south {
    --y: var(--down);
    z-index: 2;
    rotate: -1deg;
  }
  .east {
    --x: var(--across);
    z-index: 3;
    rotate: 4deg;
  }
  .beaten:not(.best, .hung) {
    filter: brightness(0.86);
  }
  .best {
    box-shadow:
      0 0 0 3px var(--accent),
      0 0 1.5em var(--accent);
  }
  .hung {
    z-index: 4;
    box-shadow: 0 0 0 3px var(--hibiscus);
    animation: caught 420ms 300ms 3 ease-in-out;
  }
  @container (aspect-ratio > 1.3) {
    .trick {
      --card-width: min(33cqh, 7em);
      --across: 1.12;
      --down: 0.74;
    }
  }
  @container (aspect-ratio > 1.3) and (height < 220px) {
    .trick {
      --card-width: min(30cqw, 41cqh);
      --down: 0.46;
    }
  }
  /* Two cards have room to be larger, and to lie clear of each other. */
  .trick.two {
    --card-width: min(44cqw, 42cqh, 7.5em);
    --down: 0.4;
  }
  .two .north {
    --x: -0.53;
  }
  .two .south {
    --x: 0.53;
  }
  @keyframes caught {
    25% {
      rotate: -12deg;
      scale: 1.15;
    }
    75% {
      rotate: 12deg;
      scale: 1.15;
    }
  }
</style>
