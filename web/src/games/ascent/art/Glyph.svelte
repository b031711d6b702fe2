<!-- @component A small drawing that stands in a line of text. -->
<script lang="ts">
  import type { Drawing } from "./shapes";
  import Sketch from "./Sketch.svelte";

  const { drawing, size = 1.25 }: { drawing: Drawing; size?: number } = $props();
</script>

<span style:width="{size}em" style:height="{size}em"><Sketch {drawing} /></span>

<style>
  span {
    display: inline-block;
    flex: none;
    vertical-align: middle;
  }
</style>
