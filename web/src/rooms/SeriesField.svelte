<script lang="ts">
  import type { GameModule } from "@/games/contract";
  import Field from "@/ui/Field.svelte";

  const LENGTHS = [0, 2, 3, 4, 5, 7, 10, 15, 22];

  let { game, firstTo = $bindable() }: { game: GameModule; firstTo: number } = $props();
  // A program may have set a length that the list lacks.
  const lengths = $derived([...LENGTHS.filter((length) => length !== firstTo), firstTo].sort((a, b) => a - b));
</script>

<Field label="Series" hint="Rematches keep a slate of {game.scoring.win}s.">
  <select bind:value={firstTo}>
    {#each lengths as length (length)}<option value={length}>{length ? `First to ${length}` : "No limit"}</option>{/each}
  </select>
</Field>
