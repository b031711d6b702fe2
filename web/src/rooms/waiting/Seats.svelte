<script lang="ts">
  import type { GameModule } from "@/games/contract";
  import { sidesOf } from "@/games/registry";
  import Panel from "@/ui/Panel.svelte";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import SeatRow from "./SeatRow.svelte";
  import WaitingSlate from "./WaitingSlate.svelte";

  interface Props {
    game: GameModule;
    details: RoomDetails;
    ownSeat: number | null;
    isHost: boolean;
  }

  const { game, details, ownSeat, isHost }: Props = $props();
  const groups = $derived.by(() => {
    const sides = sidesOf(game, details.seats.length);
    const seats = [...sides.keys()];
    const teams = [...new Set(sides)].map((side) => seats.filter((seat) => sides[seat] === side));
    return teams.length < seats.length ? teams : [seats];
  });

  function teamName(team: number[], index: number): string {
    if (ownSeat === null || groups.length > 2) return `Team ${index + 1}`;
    return team.includes(ownSeat) ? "Your team" : "Opponents";
  }
</script>

<Panel title="Seats">
  <WaitingSlate {game} {details} />
  {#each groups as group, index (index)}
    <div>
      {#if groups.length > 1}<h3 style:color="var(--side-{index % 2})">{teamName(group, index)}</h3>{/if}
      <ul>
        {#each group as seat (seat)}<SeatRow {game} {details} {seat} {ownSeat} {isHost} />{/each}
      </ul>
    </div>
  {/each}
</Panel>

<style>
  h3 {
    margin-bottom: 6px;
    font: 700 var(--text-xs) var(--font-body);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  ul {
    display: flex;
    flex-direction: column;
    gap: 6px;
    margin: 0;
    padding: 0;
  }
</style>
