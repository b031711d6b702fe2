<script lang="ts">
  import { toasts } from "./toasts.svelte";
</script>

<div class="toasts" aria-live="polite">
  {#each toasts.shown as { id, text, tone } (id)}
    <p class={tone}>{text}</p>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    inset: 56px var(--space-3) auto;
    z-index: 100;
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    pointer-events: none;
  }
  :global(body:has(dialog[open])) > .toasts {
    display: none;
  }
  p {
    max-width: 26rem;
    padding: 10px var(--space-4);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow-lg);
    color: var(--ink);
    font-weight: 600;
    overflow-wrap: anywhere;
    animation: drop var(--slow) var(--ease);
  }
  .good {
    background: var(--lime);
  }
  .bad {
    background: var(--hibiscus);
    color: var(--paper);
  }
  @keyframes drop {
    from {
      translate: 0 -12px;
    }
  }
</style>
