<!-- @component Where each `Callout` shows. It has space of its own, so it covers nothing, and takes none while empty. -->
<script module lang="ts">
  /** The oldest area comes first. An open dialog's is newer than its page's. */
  export const calloutAreas = $state<HTMLElement[]>([]);
</script>

<script lang="ts">
  import { untrack } from "svelte";

  function offer(area: HTMLElement) {
    untrack(() => calloutAreas.push(area));
    return () => void calloutAreas.splice(calloutAreas.indexOf(area), 1);
  }
</script>

<div class="callouts" {@attach offer}></div>

<style>
  .callouts {
    flex: none;
    max-height: 30dvh;
    overflow-y: auto;
  }
</style>
