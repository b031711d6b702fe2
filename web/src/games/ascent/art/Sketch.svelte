<!-- @component A drawing in ink and wash. It fills its box. -->
<script lang="ts">
  import { ink } from "./pen";
  import { type Drawing, INK } from "./shapes";

  const { drawing, fit = "xMidYMid meet" }: { drawing: Drawing; fit?: string } = $props();
</script>

<svg viewBox="0 0 {drawing.width} {drawing.height}" preserveAspectRatio={fit} fill="none" aria-hidden="true">
  {#each ink(drawing) as { d, fill, stroke, weight = 1, transform, outline, hatching }, n (n)}
    {#if fill}<path {d} {fill} {transform} />{/if}
    {#if hatching}<path d={hatching} stroke={INK} stroke-width={drawing.pen / 2} opacity="0.3" {transform} />{/if}
    {#if outline}<path d={outline} {stroke} stroke-width={drawing.pen * weight * 0.78} {transform} />{/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
</style>
