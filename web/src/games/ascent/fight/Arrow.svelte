<!-- @component The line from a dragged card to the finger. -->
<script lang="ts">
  import type { Point } from "./aim.svelte";

  const { from, to, locked }: { from: Point; to: Point; locked: boolean } = $props();
  let sheet = $state<SVGElement>();
  const corner = $derived(sheet?.getBoundingClientRect() ?? { x: 0, y: 0 });
  const bend = $derived({ x: from.x, y: to.y + (from.y - to.y) / 4 });
  const degrees = $derived((Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI);
</script>

<svg bind:this={sheet} class={{ locked }} aria-hidden="true">
  <g transform="translate({-corner.x} {-corner.y})">
    <path class="shaft" d="M{from.x} {from.y}Q{bend.x} {bend.y} {to.x} {to.y}" />
    <path class="head" d="M8 0L-16 -13L-10 0L-16 13Z" transform="translate({to.x} {to.y}) rotate({degrees})" />
  </g>
</svg>

<style>
  svg {
    position: absolute;
    z-index: 6;
    inset: 0;
    width: 100%;
    height: 100%;
    color: var(--ink);
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .locked {
    color: var(--harm);
  }
  .shaft {
    fill: none;
    stroke-dasharray: 9 11;
    stroke-width: 5;
  }
  .head {
    fill: currentcolor;
    stroke: var(--paper);
    stroke-width: 2;
  }
</style>
