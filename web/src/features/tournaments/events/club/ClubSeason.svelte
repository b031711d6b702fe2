<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Field from "@/ui/Field.svelte";
  import Panel from "@/ui/Panel.svelte";
  import Pending from "@/ui/Pending.svelte";
  import { fetched } from "@/wire/fetched.svelte";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import type { Slots } from "../../../contract";
  import { personName } from "../../words";
  import { saveCsv, seasonRows } from "../csv";
  import { learnNames } from "../liveBoard.svelte";
  import RankTable from "../RankTable.svelte";
  import { countTitles, seasonRanks } from "../season";

  const { club }: Slots["clubSeason"] = $props();
  const id = $derived(club.club);
  let chosen = $state<string | null>(null);
  const table = fetched(async () => {
    const found = await request({ type: "club.season", club: id, season: chosen });
    await learnNames(found.rows.map(({ user }) => user));
    return found;
  });
  const { season, seasons, rows } = $derived(table.value ?? { season: null, seasons: [], rows: [] });
  const titles = $derived(countTitles(rows));
  const ranks = $derived(seasonRanks(rows));
  const initials = (title: string) => title.replace(/(\S)\S*\s*/g, "$1").toUpperCase();
  const columns = $derived([
    { title: "Events", short: "E", minor: true },
    { title: "Titles", short: "T", minor: true },
    { title: "Played", short: "P" },
    { title: "Won", short: "W" },
    { title: "Games", short: "G", minor: true },
    ...titles.map((title, at) => ({ title, short: initials(title), minor: at > 0 })),
    { title: "Points", short: "Pts", main: true },
  ]);
  const lines = $derived(
    rows.map((row, at) => ({
      key: row.user,
      rank: ranks[at] ?? 0,
      name: personName(row.user),
      mine: row.user === session.user?.id,
      cells: [
        ...[row.events, row.titles, row.played, row.won, `${row.games_won}–${row.games_lost}`],
        ...titles.map((title) => row.counts[title] ?? 0),
        row.points,
      ],
    })),
  );
</script>

<Panel title={season ? `Season ${season}` : "Season"}>
  {#if seasons.length > 1}
    <Field label="Show">
      <select bind:value={() => chosen ?? season, (value) => (chosen = value)}>
        {#each seasons as name (name)}<option value={name}>{name}</option>{/each}
      </select>
    </Field>
  {/if}
  {#if !table.value || table.problem}
    <Pending answer={table} />
  {:else if rows.length}
    <RankTable noun="Player" {columns} rows={lines} />
    <p>A win is 2 points and a draw 1. Titles part those who are level, and then games won less games lost.</p>
    <div><Button size="small" onclick={() => saveCsv(`${club.name} ${season}`, seasonRows(rows))}>Season as CSV</Button></div>
  {:else}
    <p>The table fills as the club's events finish.</p>
  {/if}
</Panel>

<style>
  p {
    color: var(--muted);
  }
</style>
