<!-- @component Where each `Prompt` shows. It has space of its own, so it covers nothing, and takes none while empty. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { promptAreas } from "./prompts.svelte";

  function offer(area: HTMLElement) {
    untrack(() => promptAreas.push(area));
    return () => void promptAreas.splice(promptAreas.indexOf(area), 1);
  }
</script>

<div class="prompts" {@attach offer}></div>

<style>
  .prompts {
    flex: none;
    max-height: 30dvh;
    overflow-y: auto;
  }
</style>
