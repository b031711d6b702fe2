<!-- @component Something that awaits the player wherever they are, with its buttons. Draw it in the `overlay` slot: it moves itself to the top of the page, or of the dialog that is open. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { calloutAreas } from "./CalloutArea.svelte";

  const { label, children, actions }: { label: string; children: Snippet; actions: Snippet } = $props();

  function place(callout: HTMLElement) {
    calloutAreas.at(-1)?.append(callout);
    return () => callout.remove();
  }
</script>

<div hidden>
  <div class="callout" role="group" aria-label={label} {@attach place}>
    <div class="words" role="status">{@render children()}</div>
    <div class="buttons">{@render actions()}</div>
  </div>
</div>

<style>
  .callout {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    padding: 6px var(--space-3);
    border-bottom: 2px solid var(--accent);
    background: var(--night);
  }
  .words {
    min-width: 0;
    font-size: var(--text-sm);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .buttons {
    display: flex;
    flex: none;
    gap: 6px;
  }
</style>
