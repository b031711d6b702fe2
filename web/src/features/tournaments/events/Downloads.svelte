<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import { matchRows, saveCsv, standingsRows } from "./csv";
  import { type ClubEvent, fetchAllRounds } from "./details";
  import { learnNames } from "./liveBoard.svelte";

  const { details }: { details: ClubEvent } = $props();
  const players = $derived(details.teams.flat().map(({ user }) => user));

  async function saveStandings() {
    await learnNames(players);
    saveCsv(`${details.name} standings`, standingsRows(details));
  }

  async function saveMatches() {
    const [rounds] = await Promise.all([fetchAllRounds(details.tournament), learnNames(players)]);
    saveCsv(`${details.name} matches`, matchRows(details, rounds));
  }
</script>

<div>
  {#if details.standings.length}<Button size="small" onclick={saveStandings}>Standings as CSV</Button>{/if}
  <Button size="small" onclick={saveMatches}>Matches as CSV</Button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
