<script lang="ts">
  import type { GameModule } from "@/games/contract";
  import { slateOf } from "@/match/slate";
  import SlateLine from "@/match/SlateLine.svelte";
  import { seatedPlayer } from "@/table/players";
  import type { RoomDetails } from "@/wire/generated/rooms";

  const { game, details }: { game: GameModule; details: RoomDetails } = $props();
  const owners = $derived(
    details.seats.map((occupant, seat) => occupant ?? { user: details.expected[seat] ?? null, bot: null }),
  );
  const players = $derived(owners.map((_, seat) => seatedPlayer(game, owners, seat)));
  const slate = $derived(slateOf(game, details, players));
</script>

{#if details.slate?.restarted}
  <p role="status">The sides or the length of the series have changed, so the slate will start afresh.</p>
{:else if slate}
  <SlateLine {slate} --slate-size="1.125rem" --slate-radius="var(--radius)" />
{/if}

<style>
  p {
    color: var(--muted);
    font-size: var(--text-sm);
  }
</style>
