<!-- @component A club's badge, from its card. It is decoration, so put the name beside it. -->
<script lang="ts">
  import { COLOURS, EMBLEMS, partsOf } from "./badges";

  const SHIELD = "M24 2q9 4.5 20 4.5V24c0 11-9 18-20 22C13 42 4 35 4 24V6.5Q15 6.5 24 2z";

  const { badge, size = 40 }: { badge: string; size?: number } = $props();
  const { emblem, colour } = $derived(partsOf(badge));
  const [field, ink] = $derived(COLOURS[colour]);
</script>

<svg viewBox="0 0 48 48" width={size} height={size} aria-hidden="true">
  <path d={SHIELD} fill={field} stroke="var(--sand)" stroke-width="2" stroke-linejoin="round" />
  <path d="M24 3v42C14 41 5 34.5 5 24V7.5Q15 7.5 24 3z" fill="#fff" opacity="0.1" />
  <path d={EMBLEMS[emblem]} fill={ink} fill-rule="evenodd" transform="translate(12 11)" />
</svg>

<style>
  svg {
    flex: none;
  }
</style>
