<script lang="ts">
  import { online } from "svelte/reactivity/window";
  import Button from "@/ui/Button.svelte";
  import { socket } from "@/wire/connection";
  import { session } from "@/wire/session.svelte";
  import { release } from "./release.svelte";

  /** Moving to another gateway takes less than this, and is not worth an alarm. */
  const GRACE_MS = 800;

  const isOffline = $derived(!online.current);
  // An open socket outranks the browser's word: a server on this computer needs no network.
  const isDown = $derived(socket.status === "idle" ? session.isUnknown || isOffline : socket.status === "connecting");
  let isShown = $state(false);
  let isUpdatePutOff = $state(false);

  $effect(() => {
    isShown = false;
    if (!isDown) return;
    const timer = setTimeout(() => (isShown = true), GRACE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if isShown}
    <p>{isOffline ? "You are offline. Reconnecting…" : "Reconnecting…"}</p>
  {:else if release.isOutdated && !isUpdatePutOff}
    <p class="news">
      A new version is ready.
      <Button size="small" variant="primary" onclick={() => location.reload()}>Update</Button>
      <Button size="small" variant="ghost" onclick={() => (isUpdatePutOff = true)}>Later</Button>
    </p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    inset: max(var(--space-2), env(safe-area-inset-top)) 0 auto;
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
  .news {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding-right: var(--space-1);
    background: var(--surface-raised);
    color: var(--text);
    font-size: var(--text-sm);
    pointer-events: auto;
  }
</style>
