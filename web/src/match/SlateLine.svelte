<!-- @component The running score of a room and its rematches. It is one line wherever that fits. -->
<script lang="ts">
  import { type ShownSlate, slateNotes } from "./slate";

  const { slate }: { slate: ShownSlate } = $props();
  const { names, sides, wins, winsTitle } = $derived(slate);
</script>

<div role="group" aria-label="Slate">
  <p>
    {winsTitle}
    <bdi style:color="var(--side-{sides[0]})">{names[0]}</bdi>
    <b>{wins.join("–")}</b>
    <bdi style:color="var(--side-{sides[1]})">{names[1]}</bdi>
  </p>
  <small>{slateNotes(slate).join(" · ")}</small>
</div>

<style>
  div,
  p {
    display: flex;
    column-gap: 0.4em;
    align-items: baseline;
    justify-content: center;
    min-width: 0;
    white-space: nowrap;
  }
  div {
    flex: none;
    flex-wrap: wrap;
    column-gap: 0.9em;
    padding: 0.15em 0.4em;
    border-radius: var(--slate-radius, 0);
    background: var(--night);
    color: var(--muted);
    font-size: var(--slate-size, var(--text-xs));
    line-height: 1.25;
  }
  bdi {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
  }
  b {
    color: var(--text);
    font-size: 1.25em;
    font-variant-numeric: tabular-nums;
  }
  small {
    font-size: min(1em, var(--text-sm));
  }
</style>
