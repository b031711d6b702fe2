<!-- @component A border ruled by hand, over a positioned box. -->
<script lang="ts">
  import { scrawl } from "./pen";

  const EDGE = "M2 2L198 2L198 198L2 198Z";

  const { seed }: { seed: number } = $props();
</script>

<svg viewBox="0 0 200 200" preserveAspectRatio="none" aria-hidden="true">
  <path d={scrawl(EDGE, 2 * seed + 1) + scrawl(EDGE, 2 * seed + 2)} vector-effect="non-scaling-stroke" />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-width: max(1.1px, 0.075em);
    pointer-events: none;
  }
</style>
