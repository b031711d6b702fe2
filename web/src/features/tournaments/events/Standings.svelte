<script lang="ts">
  import { isOwnTeam } from "../pairings";
  import { teamName } from "../words";
  import { type ClubEvent, clubOfTeam } from "./details";
  import RankTable from "./RankTable.svelte";

  const { details }: { details: ClubEvent } = $props();
  const { format, teams } = $derived(details);
  const isFixture = $derived(format === "club_match");
  const columns = $derived(
    isFixture
      ? [
          { title: "Games won", short: "Won", main: true },
          { title: "Games lost", short: "Lost" },
        ]
      : [
          { title: "Played", short: "P" },
          { title: "Won", short: "W" },
          { title: "Drawn", short: "D", minor: true },
          { title: "Games", short: "G", minor: true },
          format === "duplicate" ? { title: "Per cent", short: "%", main: true } : { title: "Points", short: "Pts", main: true },
          { title: "Tie-break", short: "TB" },
        ],
  );
  const rows = $derived(
    details.standings.map((row) => ({
      key: row.team,
      rank: row.rank,
      name: teamName(teams[row.team] ?? []),
      note: row.withdrawn ? "Withdrawn" : isFixture ? clubOfTeam(details, row.team)?.name : undefined,
      mine: isOwnTeam(teams, row.team),
      cells: isFixture
        ? [row.games_won, row.games_lost]
        : [row.played, row.won, row.drawn, `${row.games_won}–${row.games_lost}`, row.points, row.tie_break],
    })),
  );
</script>

<RankTable noun={details.team_size > 1 ? "Pair" : "Player"} {columns} {rows} />
