<!-- @component A finished match on its real table, with all that moves it. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { GameModule } from "@/games/contract";
  import { outcomeOf } from "@/match/outcome";
  import { playersOf, seatedPlayer } from "@/table/players";
  import TableView from "@/table/TableView.svelte";
  import Button from "@/ui/Button.svelte";
  import Loading from "@/ui/Loading.svelte";
  import CalloutArea from "@/ui/CalloutArea.svelte";
  import type { Replay } from "@/wire/generated/replays";
  import Controls from "./Controls.svelte";
  import { notePointer, pressKey, shortcutsFor } from "./keys";
  import Piles from "./Piles.svelte";
  import { Playhead } from "./playhead.svelte";
  import ReplayBar from "./ReplayBar.svelte";

  /** Safari limits how often a page may change its address. */
  const ADDRESS_DELAY_MS = 400;
  /** Above this, an animation would outlast its frame. */
  const FASTEST_ANIMATED = 2;

  const { replay, game }: { replay: Replay; game: GameModule } = $props();
  const asked = new URLSearchParams(location.search);
  const playhead = new Playhead(untrack(() => replay));
  const shown = $derived(playhead.shown);
  // Nobody is "you" here, or the table would ask for moves.
  const people = $derived(replay.seats.map((_, seat) => ({ ...seatedPlayer(game, replay.seats, seat), you: false })));
  const outcome = $derived(outcomeOf(game, replay.result, people));
  let isFaceUp = $state(asked.get("cards") === "up");
  const shortcuts = shortcutsFor(playhead, () => (isFaceUp = !isFaceUp));

  const counted = (name: string) => (Number.parseInt(asked.get(name) ?? "") || 0) - 1;

  onMount(() => {
    playhead.seat = replay.seats[counted("seat")] ? counted("seat") : (replay.own_seat ?? 0);
    playhead.seek(counted("at"));
    return () => playhead.pause();
  });

  $effect(() => {
    const query = `?at=${playhead.position + 1}&seat=${playhead.seat + 1}${isFaceUp ? "&cards=up" : ""}`;
    const timer = setTimeout(() => history.replaceState(null, "", query), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onpointerdown={notePointer} onkeydowncapture={(event) => pressKey(event, shortcuts)} />

<div class="theatre">
  <ReplayBar {replay} {game} {shortcuts} />
  <CalloutArea />
  <main tabindex="-1">
    <div class="view">
      <div class="stage" aria-busy={playhead.isBehind}>
        {#if shown}
          {#key shown.seat}
            <TableView
              {game}
              update={shown.update}
              players={playersOf(game, shown.update).map((player) => ({ ...player, you: false }))}
              hurried={!shown.isNext || playhead.speed > FASTEST_ANIMATED}
            />
          {/key}
        {:else if !playhead.problem}
          <Loading />
        {/if}
      </div>
      {#if shown && isFaceUp}
        <Piles faceUp={game.faceUp} piles={shown.piles} names={replay.card_names} {people} />
      {/if}
    </div>
    <div class="desk">
      <div role="status">
        {#if playhead.problem}
          <p>{playhead.problem} <Button size="small" onclick={() => playhead.step(0)}>Try again</Button></p>
        {:else if shown?.update.result}
          <p><bdi><b>{outcome.headline}</b>{outcome.remarks.map((remark) => ` · ${remark}`).join("")}</bdi></p>
        {/if}
      </div>
      <Controls {replay} {playhead} {people} bind:isFaceUp />
    </div>
  </main>
</div>

<style>
  .theatre {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    background: var(--night);
  }
  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .view {
    display: grid;
    grid-template: "stage" minmax(0, 1fr) "piles" auto / minmax(0, 1fr);
  }
  .stage {
    display: flex;
    flex-direction: column;
    grid-area: stage;
    transition: opacity var(--quick);
  }
  .stage[aria-busy="true"] {
    opacity: 0.6;
    transition-delay: var(--slow);
  }
  p {
    padding: var(--space-1) var(--space-3);
    background: var(--surface-raised);
    font-size: var(--text-sm);
    text-align: center;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--accent);
  }
  /* No table is legible in less, so it scrolls instead. The viewer's own hand is the first to go out of sight. */
  @media (orientation: portrait) and (height < 760px) {
    .view {
      grid-template: "piles" auto "stage" minmax(24.5rem, 1fr) / minmax(0, 1fr);
      overflow-y: auto;
    }
  }
  @media (orientation: landscape) and (width >= 560px) {
    .view {
      grid-template: "stage piles" minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
  }
</style>
