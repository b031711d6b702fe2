<!-- @component The long ad, beside the result. Its place stays when it ends, so that no button moves. -->
<script lang="ts">
  import AdWindow from "./AdWindow.svelte";
  import { latest } from "./latest.svelte";

  let hasPlace = $state(false);

  $effect.pre(() => {
    if (latest.adBreak?.isOpen) hasPlace = true;
  });
</script>

{#if hasPlace && latest.adBreak}<AdWindow adBreak={latest.adBreak} />{/if}
