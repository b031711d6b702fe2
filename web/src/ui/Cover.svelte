<!-- @component A game's picture, cropped at top and bottom if --cover-ratio is wider than its own 16:9. -->
<script lang="ts">
  import type { GameModule } from "@/games/contract";

  const { game }: { game: GameModule } = $props();
</script>

<div class="crop" aria-hidden="true"><div class="picture"><game.Cover /></div></div>

<style>
  .crop {
    position: relative;
    flex: none;
    aspect-ratio: var(--cover-ratio, 16 / 9);
    overflow: hidden;
    border-radius: var(--cover-radius, 0);
    background: var(--cloth);
  }
  .picture {
    position: absolute;
    top: 50%;
    width: 100%;
    aspect-ratio: 16 / 9;
    translate: 0 -50%;
  }
  .picture > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
