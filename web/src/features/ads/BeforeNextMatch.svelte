<!-- @component What is left of the long ad, above the waiting room of a player who has gone on from the result. -->
<script lang="ts">
  import { untrack } from "svelte";
  import AdWindow from "./AdWindow.svelte";
  import { latest } from "./latest.svelte";

  const adBreak = untrack(() => (latest.adBreak?.isOpen ? latest.adBreak : null));
</script>

{#if adBreak}<div class={{ ended: !adBreak.isOpen }}><AdWindow {adBreak} /></div>{/if}

<style>
  div {
    flex: none;
    width: min(100% - 2 * var(--space-3), 28rem);
    height: 76px;
    margin: var(--space-2) auto 0;
  }
  /* A phone needs the room back, and its buttons are fixed to the bottom. Elsewhere they would move. */
  @media (width < 700px), (height < 500px) {
    .ended {
      display: none;
    }
  }
</style>
