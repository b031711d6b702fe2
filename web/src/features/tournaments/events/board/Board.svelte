<!-- @component On a phone it scrolls. On a wide screen everything is sized by the window, and long lists turn their own pages. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { titleOf } from "@/games/registry";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import QrCode from "@/ui/QrCode.svelte";
  import type { EventBoard } from "@/wire/generated/club_events";
  import { every } from "@/wire/refreshing";
  import ClubBadge from "../../../clubs/ClubBadge.svelte";
  import type { LiveScores } from "../../pairings";
  import { formatName, hosts, startTime, teamName } from "../../words";
  import FixtureScore from "../FixtureScore.svelte";
  import SidePrizes from "../SidePrizes.svelte";
  import { fixtureResult } from "../words";
  import BoardStandings from "./BoardStandings.svelte";
  import BoardTables from "./BoardTables.svelte";
  import { pageOf } from "./paging";

  const PAGE_MS = 10_000;
  /** So many fit the height of a wide screen, at the sizes in the styles. */
  const STANDINGS_ROWS = 12;
  const TABLE_ROWS = 5;
  const ROOMY_ROWS = 3;

  const { tournament, board, scores }: { tournament: string; board: EventBoard; scores: LiveScores } = $props();
  const { status, fixture, format, teams } = $derived(board);
  const isWide = new MediaQuery("(min-width: 800px) and (min-height: 450px) and (orientation: landscape)");
  let turn = $state(0);
  let isHeld = $state(false);
  const hasStandings = $derived(board.standings.length > 0 && !fixture);
  const rows = $derived(fixture ? TABLE_ROWS - 1 : TABLE_ROWS);
  const columns = $derived(Math.min(hasStandings ? 2 : 3, Math.max(board.tables.length > ROOMY_ROWS ? 2 : 1, Math.ceil(board.tables.length / rows))));
  const tables = $derived(pageOf(board.tables, isWide.current ? rows * columns : Infinity, turn));
  /** With few tables there is room for bigger type, and for long names on two lines. */
  const isRoomy = $derived(isWide.current && (columns === 1 || tables.items.length <= columns * (fixture ? ROOMY_ROWS - 1 : ROOMY_ROWS)));
  const standings = $derived(pageOf(hasStandings ? board.standings : [], isWide.current ? STANDINGS_ROWS : Infinity, turn));

  const race = $derived(board.rules?.first_to ? `First to ${board.rules.first_to}` : "In play");

  function stage(): string {
    if (status === "cancelled") return "Cancelled";
    if (status === "open") return `${board.entrant_count} entered`;
    if (status === "running") return board.paused ? "Paused" : fixture ? race : `Round ${board.round} of ${board.round_count}`;
    if (fixture) return fixtureResult(fixture, board.clubs);
    const first = board.standings.filter(({ rank }) => rank === 1).map(({ team }) => team);
    const [best, ...level] = format === "knockout" ? [board.tables.at(-1)?.winner] : first;
    return best == null || level.length ? "Final standings" : `Won by ${teamName(teams[best] ?? [])}`;
  }

  $effect(() => (isHeld ? undefined : every(() => (turn += 1), PAGE_MS)));
</script>

<main class={{ wide: isWide.current }} tabindex="-1">
  <header>
    <Button variant="ghost" icon={icons.back} aria-label="The event's page" href="/tournaments/{tournament}" />
    {#if isWide.current && board.clubs[0]}<ClubBadge badge={board.clubs[0].badge} size={64} />{/if}
    <div>
      <h1>{board.name}</h1>
      <p><bdi>{hosts(board)}</bdi> · {titleOf(board.game)} · {formatName(board)}</p>
    </div>
    <b role="status">{stage()}</b>
    {#if tables.label || standings.label}
      <Button size="small" variant="ghost" aria-pressed={isHeld} onclick={() => (isHeld = !isHeld)}>
        {isHeld ? "Turn pages" : "Hold page"}
      </Button>
    {/if}
  </header>
  {#if status === "open"}
    <div class="before">
      {#if board.starts_at}<h2>{startTime(board.starts_at)}</h2>{/if}
      <QrCode text="{location.origin}/tournaments/{tournament}" />
      <p>Scan to enter and check in</p>
    </div>
  {:else if teams.length}
    {#if fixture}<FixtureScore {fixture} clubs={board.clubs} />{/if}
    <div class="lists">
      <section aria-label="Tables" class={{ roomy: isRoomy, single: columns === 1 }} style:--columns={isWide.current ? `repeat(${columns}, minmax(0, 1fr))` : null}>
        <h2>Tables <small>{tables.label}</small></h2>
        <BoardTables {board} tables={tables.items} {scores} />
      </section>
      {#if hasStandings}
        <section aria-label="Standings" class={["standings", { first: status === "finished" }]}>
          <h2>Standings <small>{standings.label}</small></h2>
          <BoardStandings {board} rows={standings.items} />
        </section>
      {/if}
    </div>
    <footer><SidePrizes prizes={board.side_prizes} /></footer>
  {/if}
</main>

<style>
  main,
  .lists {
    display: flex;
    flex-direction: column;
    gap: 0.75em;
  }
  main {
    --lines: 2;
    padding: 0.75em;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.5em;
    align-items: center;
    overflow-wrap: anywhere;
  }
  header div {
    flex: 1 1 70%;
    min-width: 0;
  }
  h1 {
    font-size: 1.6em;
  }
  h2 {
    margin-bottom: 0.3em;
    font-size: 1.1em;
  }
  header p,
  small {
    color: var(--muted);
    font: max(0.75em, var(--text-sm)) var(--font-body);
  }
  header b {
    color: var(--accent);
    font-size: 1.3em;
  }
  .first {
    order: -1;
  }
  .before {
    display: grid;
    gap: 0.5em;
    margin-block: auto;
    font-size: 1.4em;
    text-align: center;
  }
  .wide {
    --lines: 1;
    flex: 1;
    gap: 0.5em;
    min-height: 0;
    /* A TV may crop its edges. */
    padding: 0.7em 1.2em;
    overflow: hidden;
    font-size: min(3dvh, 1.7vw);
    line-height: 1.2;
  }
  .wide header {
    flex-wrap: nowrap;
  }
  .wide header div {
    flex-basis: 0;
  }
  .wide :is(h1, header p, header b),
  .wide footer :global(dd) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .wide header b {
    max-width: 50%;
  }
  .wide .lists {
    flex: 1;
    flex-direction: row;
    gap: 1em;
    min-height: 0;
  }
  .wide section {
    flex: 2;
    min-width: 0;
  }
  .roomy {
    --scale: 1.2em;
    --lines: 2;
    --height: 2.45em;
  }
  .roomy.single {
    --scale: 1.4em;
    --lines: 1;
    --height: 1.35em;
  }
  .wide .standings {
    flex: 1.1;
  }
  .wide footer {
    font-size: 0.85em;
  }
  .wide footer :global(dl) {
    flex-wrap: nowrap;
  }
  .wide footer :global(div) {
    min-width: 0;
  }
  .wide .before :global(svg) {
    width: 50dvh;
  }
</style>
