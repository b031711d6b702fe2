<!-- @component A medal whose outline tells its metal as well as its colour does. -->
<script lang="ts">
  import type { Badge } from "@/wire/generated/progress";

  const METALS = {
    bronze: { rim: "#a85c2c", face: "#eab287", points: 24, dip: 0 },
    silver: { rim: "#7f98a8", face: "#e6eef3", points: 8, dip: 0.08 },
    gold: { rim: "#d98a0b", face: "#ffd766", points: 12, dip: 0.17 },
  };

  const { badge, locked = false, size = 56 }: { badge: Badge; locked?: boolean; size?: number } = $props();
  const metal = $derived(METALS[badge.metal]);
  const outline = $derived(
    Array.from({ length: metal.points * 2 }, (_, corner) => {
      const angle = (corner * Math.PI) / metal.points;
      const radius = (metal.dip ? 24 : 22) * (1 - (corner % 2) * metal.dip);
      return `${24 + radius * Math.sin(angle)},${24 - radius * Math.cos(angle)}`;
    }).join(" "),
  );
</script>

<svg viewBox="0 0 48 54" width={size} height={(size * 54) / 48} aria-hidden="true">
  {#if !locked}<path d="M14 34L8 51l7-2 4 5 5-12 5 12 4-5 7 2-6-17z" fill="var(--hibiscus)" />{/if}
  <polygon points={outline} fill={metal.rim} opacity={locked ? 0.3 : 1} />
  <circle cx="24" cy="24" r="17.5" fill={locked ? "var(--sea)" : metal.face} />
  <path
    class="emblem"
    d={badge.emblem}
    transform="translate(12 12)"
    stroke={locked ? "#7fa39f" : "var(--ink)"}
  />
</svg>

<style>
  svg {
    flex: none;
  }
  .emblem {
    fill: none;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
