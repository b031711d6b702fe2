<script lang="ts">
  import SeatPlate from "@/table/SeatPlate.svelte";
  import { who } from "@/table/who";
  import type { TableProps } from "../contract";
  import Emblem from "./Emblem.svelte";
  import type { Types } from "./generated";
  import Hand from "./Hand.svelte";
  import HandOver from "./HandOver.svelte";
  import LastPlay from "./LastPlay.svelte";
  import Overlay from "./Overlay.svelte";
  import { describeNotice, does, downfall, plays, type PlayRecord } from "./words";
  import Scenery from "./world/Scenery.svelte";
  import World from "./world/World.svelte";

  const { update, players, options, play, pending, hint, onEvents, announce, still, playAgain }: TableProps<Types> =
    $props();
  let blow = $state.raw<PlayRecord | null>(null);
  let considered = $state.raw<{ card: string | null; turn: number } | null>(null);

  const view = $derived(update.view);
  const shared = $derived(options.same_screen && update.seat !== null);
  const leftSeat = $derived(shared ? 0 : (update.seat ?? 0));
  const active = $derived(players[view.active]!);
  const skipped = $derived(!view.choosing && view.recent.at(-1)?.card === null);
  // The next player must learn nothing from where the last one's pointer was.
  const pointedAt = $derived(!shared || considered?.turn === view.turn ? considered?.card : null);
  const weighed = $derived(pointedAt ?? hint?.card);
  const forecast = $derived(weighed && update.legal.length && !pending ? view.forecasts[weighed] : undefined);
  const winner = $derived(players.find(({ seat }) => update.result?.winners.includes(seat)));
  const status = $derived.by(() => {
    if (update.result || skipped || !view.choosing || pending) return null;
    if (active.you) return view.skipping[1 - view.active] ? "Play a card, then go again" : "Your turn: play a card";
    return shared ? null : `${who(active)} is choosing…`;
  });

  const onconsider = (card: string | null) => (considered = { card, turn: view.turn });

  // svelte-ignore state_referenced_locally
  onEvents((events, next) => {
    for (const event of events) {
      const sentence = describeNotice(event, next.view, players);
      if (sentence) announce(sentence);
      if (event.type === "played") blow = still ? null : (plays(next.view).at(-1) ?? null);
    }
  });
</script>

{#snippet hand()}
  <Hand {view} legal={update.legal} {pending} {hint} {still} {play} {announce} {onconsider} />
{/snippet}

<div class={["duel", { still }]}>
  <div class="backdrop"><Scenery /></div>
  <div class="bar">
    <SeatPlate player={players[leftSeat]!} compact />
    <p class="turn"><strong>Turn {view.turn}</strong><small>{view.pile_size} to draw</small></p>
    <SeatPlate player={players[1 - leftSeat]!} compact />
  </div>
  <div class="stage">
    <World {view} left={players[leftSeat]!} right={players[1 - leftSeat]!} {forecast} {blow}>
      <LastPlay {view} {players} {pending} {leftSeat} />
    </World>
  </div>
  {#if status}<p class={["status", { yours: active.you }]}>{status}</p>{/if}
  <div class="tray">
    {#if update.result}
      <Overlay
        seat={winner?.seat}
        title={winner ? does(winner, "win") : "Nobody wins"}
        text={players.map((player) => downfall(view, player) ?? "").join(" ")}
        action={playAgain?.label}
        onclick={playAgain?.start}
      >
        <Emblem mark={winner && !players[1 - winner.seat]?.you ? "crown" : "skull"} />
      </Overlay>
    {:else if skipped}
      <Overlay seat={view.active} title="{does(active, 'skip')} a turn"><Emblem mark="skip" /></Overlay>
    {:else if update.seat === null}
      <Overlay title="You are watching" text="Both hands are secret."><Emblem /></Overlay>
    {:else if !shared}
      {@render hand()}
    {:else if view.choosing}
      {#key view.turn}<HandOver {view} {players}>{@render hand()}</HandOver>{/key}
    {/if}
  </div>
</div>

<style>
  .duel {
    --ground: #17492f;
    --card-gap: clamp(6px, 1.1cqw, 16px);
    --card-width: min((100cqw - 6 * var(--card-gap)) / 5 - 1px, 21cqh);
    --card-height: calc(var(--card-width) * 1.38);
    --tray: var(--card-height);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) 38px auto / minmax(0, 1fr);
    overflow: hidden;
    background: linear-gradient(var(--ground) 75%, #0d3325);
    user-select: none;
  }
  .still :global(*) {
    animation: none !important;
    transition: none !important;
  }
  .backdrop {
    position: relative;
    grid-area: 1 / 1 / 3;
  }
  .bar {
    z-index: 1;
    display: grid;
    grid-area: 1 / 1;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 6px;
    place-items: center start;
    padding: clamp(3px, 1.2cqh, 14px) clamp(6px, 2cqw, 24px) 0;
  }
  .bar > :global(:last-child) {
    justify-self: end;
  }
  .turn {
    display: grid;
    padding: 2px 10px 3px;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
    line-height: 1.1;
    text-align: center;
  }
  .turn strong {
    font: clamp(0.95rem, 2.6cqmin, 1.4rem) / 1.15 var(--font-display);
  }
  .turn small {
    font-size: clamp(0.6875rem, 1.5cqmin, 0.85rem);
  }
  .stage {
    z-index: 1;
    grid-area: 2 / 1;
  }
  .status {
    z-index: 1;
    grid-area: 3 / 1;
    place-self: center;
    max-width: 92%;
    padding: 1px var(--space-3);
    overflow: hidden;
    border-radius: var(--radius-pill);
    background: var(--night);
    font-size: var(--text-sm);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .yours {
    background: var(--accent);
    color: var(--on-accent);
  }
  .tray {
    z-index: 1;
    box-sizing: content-box;
    grid-area: 4 / 1;
    height: var(--tray);
    padding: 0 var(--card-gap) max(var(--card-gap), env(safe-area-inset-bottom));
  }
  @container table (width >= 800px) and (height >= 640px) {
    .duel {
      grid-template-rows: auto minmax(0, 1fr) 50px auto;
    }
    .bar > :global(.plate) {
      zoom: 1.3;
    }
    .status {
      align-self: start;
      margin-top: var(--space-1);
      padding: 2px var(--space-4);
      font-size: 1.05rem;
    }
  }
  @container table (width < 560px) and (aspect-ratio < 1) {
    .duel {
      --card-width: min((100cqw - 4 * var(--card-gap)) / 3 - 1px, 20cqh);
      --card-height: 20.5cqh;
      --tray: calc(2 * var(--card-height) + var(--card-gap));
      grid-template-rows: auto minmax(0, 1fr) 32px auto;
    }
  }
  @container table (height < 440px) and (aspect-ratio >= 1) {
    .duel {
      --card-gap: 6px;
      --plate-width: 9rem;
      --card-width: min((100cqw - 6 * var(--card-gap)) / 5 - 1px, 42cqh);
      --card-height: 36cqh;
      grid-template-rows: auto minmax(0, 1fr) 4px auto;
    }
    .status {
      grid-area: 2 / 1;
      align-self: end;
      max-width: 36%;
      font-size: var(--text-xs);
    }
  }
</style>
