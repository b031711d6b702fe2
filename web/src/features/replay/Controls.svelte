<script lang="ts">
  import type { Player } from "@/games/contract";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import type { Replay } from "@/wire/generated/replays";
  import { type Playhead, SPEEDS } from "./playhead.svelte";

  const PAUSE = "M8 5v14M16 5v14";
  const ON = "M9 5l7 7-7 7";
  const SKIP_BACK = "M6 5v14M18 5l-7 7 7 7";
  const SKIP_ON = "M18 5v14M6 5l7 7-7 7";
  const MAX_TICKS = 40;

  interface Props {
    replay: Replay;
    playhead: Playhead;
    people: Player[];
    isFaceUp: boolean;
  }

  let { replay, playhead, people, isFaceUp = $bindable() }: Props = $props();
  const part = $derived(replay.chapter_name.toLowerCase());
  const chapter = $derived(playhead.chapter ? `${replay.chapter_name} ${playhead.chapter}` : "Start");
  const ticks = $derived(replay.chapters.length > MAX_TICKS ? [] : replay.chapters.filter(Boolean));
</script>

<section aria-label="Replay controls">
  <div class="timeline">
    <div class="track">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext="{chapter}, {playhead.position + 1} of {replay.frame_count}"
        max={playhead.last}
        bind:value={() => playhead.position, (position) => playhead.step(position - playhead.position)}
      />
      {#each ticks as start (start)}<i style:--at={start / playhead.last}></i>{/each}
    </div>
    <p aria-hidden="true"><b>{chapter}</b> · {playhead.position + 1}/{replay.frame_count}</p>
  </div>
  <div class="transport" data-repeatable>
    <Button variant="ghost" icon={SKIP_BACK} aria-label="Previous {part}" onclick={() => playhead.skip(-1)} />
    <Button variant="ghost" icon={icons.back} aria-label="Back one" onclick={() => playhead.step(-1)} />
    <Button
      variant="primary"
      icon={playhead.isPlaying ? PAUSE : icons.play}
      aria-label={playhead.isPlaying ? "Pause" : "Play"}
      onclick={() => playhead.toggle()}
    />
    <Button variant="ghost" icon={ON} aria-label="Forward one" onclick={() => playhead.step(1)} />
    <Button variant="ghost" icon={SKIP_ON} aria-label="Next {part}" onclick={() => playhead.skip(1)} />
    <select aria-label="Speed" bind:value={playhead.speed}>
      {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
    </select>
  </div>
  <div class="sight">
    <select aria-label="Seat" bind:value={() => playhead.seat, (seat) => playhead.sitAt(seat)}>
      {#each people as { seat, name } (seat)}<option value={seat}>As {name} saw it</option>{/each}
    </select>
    <label><input type="checkbox" bind:checked={isFaceUp} />Face up</label>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: "timeline" "transport" "sight" / minmax(0, 1fr);
    gap: 2px var(--space-4);
    padding: 2px var(--space-3) var(--space-1);
    font-size: var(--text-sm);
  }
  section > div {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
  .timeline {
    grid-area: timeline;
  }
  .transport {
    grid-area: transport;
    gap: var(--space-1);
    justify-content: space-between;
  }
  .sight {
    grid-area: sight;
  }
  .track {
    position: relative;
    flex: 1;
  }
  [type="range"] {
    display: block;
    width: 100%;
    height: 32px;
    margin: 0;
    border-radius: var(--radius-pill);
    outline-offset: -2px;
    cursor: pointer;
  }
  /* The thumb's centre stops 8 px short of each end. */
  i {
    position: absolute;
    bottom: 4px;
    left: calc(8px + var(--at) * (100% - 16px));
    height: 5px;
    border-left: 1px solid var(--muted);
    pointer-events: none;
  }
  p {
    min-width: 9em;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  b {
    color: var(--text);
  }
  select {
    min-height: 36px;
    padding: 0 var(--space-2);
  }
  .sight select {
    flex: 1;
    text-overflow: ellipsis;
  }
  label {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 36px;
    font-weight: 700;
    white-space: nowrap;
    cursor: pointer;
  }
  @media (width >= 560px) {
    section {
      grid-template: "timeline timeline" "transport sight" / auto minmax(0, 20rem);
      justify-content: space-between;
    }
  }
  @media (width >= 1000px), (width >= 560px) and (height < 480px) {
    section {
      grid-template: "transport timeline sight" / auto minmax(0, 1fr) min(27vw, 20rem);
      padding-block: var(--space-1);
    }
  }
  @media (width < 1000px) and (height < 480px) {
    .transport {
      gap: 0;
    }
    .timeline p {
      display: none;
    }
  }
</style>
