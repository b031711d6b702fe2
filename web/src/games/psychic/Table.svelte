<script lang="ts">
  import Hand from "@/cards/Hand.svelte";
  import Prompt from "@/cards/Prompt.svelte";
  import { who } from "@/table/who";
  import type { TableProps } from "../contract";
  import Bidder from "./Bidder.svelte";
  import BidPlace from "./BidPlace.svelte";
  import { bidCard, nearAndFar, type Seat, valueOf } from "./cards";
  import type { Types } from "./generated";
  import Prize from "./Prize.svelte";
  import Track from "./Track.svelte";
  import { describe, prompt } from "./words";

  const { update, players, play, pending, hint, onEvents, announce, still }: TableProps<Types> = $props();
  const view = $derived(update.view);
  const [near, far] = $derived(nearAndFar(view.seat));
  const laid = $derived(update.legal.find(({ card }) => card === pending?.card)?.card ?? null);
  const own = $derived(view.bid ?? laid);
  const hand = $derived(view.hand.filter((value) => value !== laid).map((value) => bidCard(value, near)));
  const playable = $derived(laid ? [] : update.legal.map(({ card }) => bidCard(card, near)));
  const hinted = $derived(hint && bidCard(hint.card, near));
  let pickedFrom = $state<DOMRect | null>(null);

  function pick(card: string, from: DOMRect) {
    pickedFrom = from;
    void play({ type: "bid", card: valueOf(card) });
  }

  // svelte-ignore state_referenced_locally
  onEvents((events) => {
    for (const event of events) {
      const sentence = describe(event, players);
      if (sentence) announce(sentence);
    }
  });
</script>

{#snippet side(seat: Seat, area: string)}
  {const player = $derived(players[seat])}
  {#if player}
    <div class="side" style:grid-area={area} data-spot="seat-{seat}">
      <Bidder {player} {view} />
      <div class={{ mine: seat === view.seat }}>
        <Track
          label={player.you ? "Your cards" : `${who(player)} holds`}
          suit={seat ? "C" : "S"}
          left={view.unspent[seat]}
        />
      </div>
    </div>
  {/if}
{/snippet}

{#snippet bid(seat: Seat)}
  {const player = $derived(players[seat])}
  {const mine = $derived(seat === view.seat)}
  {#if player}
    <BidPlace
      {player}
      placed={view.has_bid[seat] || (mine && own !== null)}
      own={mine ? own : null}
      shown={view.reveal}
      from={(mine && pickedFrom) || `seat-${seat}`}
      {still}
    />
  {/if}
{/snippet}

<div class="cloth">
  <div class="layout">
    {@render side(far, "far")}
    <div class="centre" data-phase={view.phase} data-round={view.round}>
      {@render bid(near)}
      <div class="prize"><Prize {view} {still} /></div>
      {@render bid(far)}
    </div>
    <div class="prizes">
      <Track label="Prizes to come" suit="D" left={view.prizes_left} current={view.prize} />
    </div>
    {@render side(near, "near")}
    <div class="bar"><Prompt text={prompt(update, players, playable.length > 0)} urgent={playable.length > 0} /></div>
    {#if view.seat !== null}
      <div class="hand"><Hand cards={hand} {playable} {hinted} onpick={pick} source="pack" {still} /></div>
    {/if}
  </div>
</div>

<style>
  .cloth {
    position: absolute;
    inset: 0;
    overflow: clip;
  }
  .layout {
    --card-width: min(20cqw, 13cqh);
    display: grid;
    grid-template: "far" auto "centre" minmax(0, 1fr) "prizes" auto "near" auto "bar" auto "hand" auto / minmax(0, 1fr);
    gap: 0.6em;
    max-width: 76em;
    height: 100%;
    margin-inline: auto;
    padding: 0.6em 0.6em 0.2em;
    font-size: clamp(12px, min(3.9cqw, 2.3cqh), 19px);
  }
  .side {
    display: grid;
    align-content: center;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
  }
  .centre {
    --card-width: min(26cqw, (100cqh - 2em) / 1.75, 9em);
    z-index: 1;
    display: flex;
    grid-area: centre;
    gap: 1.1em;
    align-items: center;
    justify-content: center;
    container-type: size;
  }
  .prize {
    --card-width: min(32cqw, (100cqh - 2em) / 1.45, 11.5em);
  }
  .prizes {
    grid-area: prizes;
  }
  .bar {
    display: flex;
    grid-area: bar;
    justify-content: center;
  }
  .hand {
    grid-area: hand;
    margin-inline: -0.5em;
  }
  @container table (height < 520px) and (aspect-ratio <= 1.25) {
    .layout {
      row-gap: 0.15em;
    }
    /* The hand shows the same. */
    .mine {
      display: none;
    }
  }
  @container table (aspect-ratio > 1.25) {
    .layout {
      --card-width: min(15cqh, 7em);
      grid-template:
        "near prizes far" auto "centre centre centre" minmax(0, 1fr) "bar bar bar" auto "hand hand hand" auto
        / minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 2cqw;
      padding: 1em 1em 0.2em;
    }
    .prizes {
      align-self: end;
    }
  }
  @container table (aspect-ratio > 1.6) and (height < 520px) {
    .layout {
      --card-width: 19cqh;
      grid-template:
        "far centre" auto "prizes centre" 1fr "prizes bar" auto "near hand" auto
        / 22em minmax(0, 1fr);
      row-gap: 0.2em;
      padding: 0.5em 0.6em 0.2em;
      font-size: 13px;
    }
    .prizes {
      align-self: center;
    }
  }
  /* A phone held sideways, with the chat open. */
  @container table (aspect-ratio > 1.25) and (height < 520px) and (width < 620px) {
    .layout {
      --card-width: 18cqh;
      grid-template: "far centre" auto "prizes centre" minmax(0, 1fr) "near bar" auto "hand hand" auto / 50% minmax(0, 1fr);
      row-gap: 0.2em;
      padding: 0.5em 0.6em 0.2em;
    }
    .bar {
      align-items: center;
    }
    .mine {
      display: none;
    }
  }
</style>
