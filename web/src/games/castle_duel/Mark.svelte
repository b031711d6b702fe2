<script lang="ts">
  import { MARKS } from "./marks";

  const { name }: { name: keyof typeof MARKS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={MARKS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: currentColor;
    fill-rule: evenodd;
  }
</style>
