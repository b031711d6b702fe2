<!-- @component A small sign that says what it means when it is hovered over, tapped or focused. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const MARGIN_PX = 6;

  const { title, text, children }: { title: string; text: string; children: Snippet } = $props();
  let sign = $state<HTMLElement>();
  let open = $state(false);

  function place(tip: HTMLElement) {
    if (!sign) return;
    // The table would clip it, and a dialog would cover it.
    (sign.closest("dialog") ?? document.body).append(tip);
    const { left, top, bottom, width } = sign.getBoundingClientRect();
    const centred = left + (width - tip.offsetWidth) / 2;
    const above = top - tip.offsetHeight - MARGIN_PX;
    tip.style.left = `${Math.max(MARGIN_PX, Math.min(centred, innerWidth - tip.offsetWidth - MARGIN_PX))}px`;
    tip.style.top = `${above > MARGIN_PX ? above : bottom + MARGIN_PX}px`;
    return () => tip.remove();
  }
</script>

<svelte:window
  onpointerdown={({ target }) => (open &&= target instanceof Node && !!sign?.contains(target))}
  onkeydown={({ key }) => (open &&= key !== "Escape")}
/>

<button
  type="button"
  bind:this={sign}
  onclick={() => (open = true)}
  onfocus={() => (open = true)}
  onblur={() => (open = false)}
  onpointerenter={({ pointerType }) => (open ||= pointerType === "mouse")}
  onpointerleave={({ pointerType }) => (open &&= pointerType !== "mouse")}
>
  <span class="visually-hidden">{title}. {text}</span>
  <span class="sign" aria-hidden="true">{@render children()}</span>
</button>
{#if open}
  <span role="tooltip" {@attach place}><b>{title}</b> {text}</span>
{/if}

<style>
  button {
    position: relative;
    z-index: 2;
    display: inline-flex;
    flex: none;
    align-items: center;
    padding: 0;
    border: 0;
    background: none;
    pointer-events: var(--signs, auto);
  }
  button:enabled {
    cursor: help;
  }
  /* A finger is wider than the sign. */
  button::after {
    position: absolute;
    inset: -0.3em -0.05em;
    content: "";
  }
  .sign {
    flex: 1;
  }
  [role="tooltip"] {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 80;
    width: max-content;
    max-width: min(17rem, 94vw);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-sm);
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--paper);
    font: 400 var(--text-sm) / 1.3 var(--font-body);
    text-align: left;
    white-space: normal;
    pointer-events: none;
  }
  b {
    display: block;
    color: var(--mango);
  }
</style>
