<!-- @component An empty or failed state: what happened, and buttons for what to do next. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, text, children }: { title: string; text?: string; children?: Snippet } = $props();
</script>

<div class="notice">
  <svg viewBox="0 0 120 70" width="120" aria-hidden="true">
    <path d="M0 8Q60 26 120 6" fill="none" stroke="var(--muted)" stroke-width="1.5" />
    <g transform="rotate(7 60 16)">
      <rect x="43" y="17" width="34" height="47" rx="5" fill="var(--paper)" />
      <path d="M65 33v13a6 6 0 0 1-12 0" fill="none" stroke="var(--hibiscus)" stroke-width="5" />
      <rect x="57" y="7" width="6" height="17" rx="2" fill="var(--mango)" />
    </g>
  </svg>
  <h2>{title}</h2>
  {#if text}<p>{text}</p>{/if}
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>

<style>
  .notice {
    display: grid;
    gap: var(--space-3);
    justify-items: center;
    max-width: 28rem;
    margin: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }
  p {
    color: var(--muted);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: center;
  }
</style>
