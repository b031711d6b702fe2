<!-- @component The party standing in a piece of scenery, half on each side of its middle. -->
<script lang="ts">
  import { climber } from "../art/climbers";
  import { type Drawing, moved } from "../art/shapes";
  import Sketch from "../art/Sketch.svelte";

  const PLACES = ["translate(58 54)", "translate(182 54) scale(-1 1)", "translate(20 62)", "translate(220 62) scale(-1 1)"];

  const { scenery, seats, lying = false }: { scenery: Drawing; seats: number; lying?: boolean } = $props();
  const drawing = $derived({
    ...scenery,
    shapes: scenery.shapes.concat(
      PLACES.slice(0, seats).flatMap((place, seat) =>
        moved(climber(seat).shapes, `${place} ${lying ? "translate(-12 62) rotate(-84) scale(.42)" : "scale(.5)"}`),
      ),
    ),
  });
</script>

<Sketch {drawing} />
