<script lang="ts">
  import { online } from "svelte/reactivity/window";
  import { link } from "@/wire/connection";

  /** Moving to another gateway takes less than this, and is not worth an alarm. */
  const GRACE_MS = 800;

  const isDown = $derived(link.status === "connecting");
  let isShown = $state(false);

  $effect(() => {
    isShown = false;
    if (!isDown) return;
    const timer = setTimeout(() => (isShown = true), GRACE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if isShown}
    <p>{online.current ? "Reconnecting…" : "You are offline. Reconnecting…"}</p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    inset: var(--space-2) 0 auto;
    z-index: 90;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  p {
    min-width: 14rem;
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius-pill);
    background: var(--sunset);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-weight: 700;
    text-align: center;
  }
</style>
