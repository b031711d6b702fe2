<!-- @component Each table's score, to be read at a glance. -->
<script lang="ts">
  import type { EventBoard } from "@/wire/generated/club_events";
  import type { BracketPairing } from "@/wire/generated/tournaments";
  import { type LiveScores, noteOn, pointsOf, slotName } from "../../pairings";

  const { board, tables, scores }: { board: EventBoard; tables: BracketPairing[]; scores: LiveScores } = $props();
  const { format, teams } = $derived(board);
  const isSeries = $derived(format === "club_match" || (board.rules?.best_of ?? 1) > 1);
</script>

<ul>
  {#each tables as pairing (pairing.number)}
    {const points = $derived(pointsOf(pairing, scores, format, isSeries))}
    <li class={{ live: pairing.live, fixture: format === "club_match" }}>
      {#each pairing.teams as team, slot (slot)}
        {const hasWon = $derived(team !== null && team === pairing.winner)}
        <div class={{ won: hasWon, lost: pairing.outcome && !hasWon }}>
          <bdi>{slotName(pairing, teams, slot)}</bdi>
          {#if hasWon}<span role="img" aria-label="won">✓</span>{/if}
          {#if points}<b>{points[slot]}<span class="visually-hidden">&nbsp;points</span></b>{/if}
          {#if isSeries && pairing.outcome !== "bye"}
            <b class="games">{pairing.wins[slot]}<span class="visually-hidden">&nbsp;games</span></b>
          {/if}
        </div>
      {/each}
      <small>{noteOn(pairing, format, isSeries) || (pairing.outcome ? "Decided" : "About to begin")}</small>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: var(--columns, repeat(auto-fill, minmax(min(18em, 100%), 1fr)));
    gap: 0.4em;
    margin: 0;
    padding: 0;
    font-size: var(--scale, 1em);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.25em 0.6em;
    border-left: 0.2em solid var(--line);
    border-radius: 0.4em;
    background: var(--surface);
  }
  .live {
    border-color: var(--accent);
  }
  div {
    position: relative;
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-height: var(--height, 1.35em);
    font-weight: 600;
  }
  div + div {
    box-shadow: 0 -1px var(--line);
  }
  bdi {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    line-height: 1.15;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, 1);
    line-clamp: var(--lines, 1);
  }
  b {
    min-width: 1.3em;
    font-size: 1.15em;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    text-align: center;
  }
  .games {
    border-radius: 0.2em;
    background: var(--night);
  }
  .fixture div bdi {
    color: var(--side-0);
  }
  .fixture div + div bdi {
    color: var(--side-1);
  }
  .won {
    color: var(--good);
  }
  .lost,
  small {
    color: var(--muted);
    font-weight: 400;
  }
  small {
    font-size: max(0.65em, var(--text-xs));
  }
</style>
