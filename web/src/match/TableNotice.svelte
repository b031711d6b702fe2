<!-- @component A line above the table about something that needs the player, with its buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div>
  <p role="status">{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    padding: 6px var(--space-3);
    background: var(--surface);
  }
  div > :global(button) {
    flex: none;
  }
  p {
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
