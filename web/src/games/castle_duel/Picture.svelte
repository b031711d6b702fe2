<script lang="ts" module>
  import type { Component } from "svelte";

  const PICTURES = import.meta.glob<Component>("./pictures/*.svelte", { eager: true, import: "default" });
</script>

<script lang="ts">
  const { id }: { id: string } = $props();
  const Drawing = $derived(PICTURES[`./pictures/${id}.svelte`] ?? PICTURES["./pictures/default.svelte"]);
</script>

<svg viewBox="0 0 100 64" preserveAspectRatio="xMidYMax meet" aria-hidden="true"><Drawing /></svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    /* The ground runs on past the drawing, to fill a wide frame. */
    overflow: visible;
    fill: none;
    stroke: #33221c;
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
