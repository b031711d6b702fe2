<!-- @component Takes the hand's place. With `onclick` the whole of it is one button. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    text?: string;
    seat?: number;
    action?: string;
    onclick?: () => void;
    children: Snippet;
  }

  const { title, text, seat, action, onclick, children }: Props = $props();
  const colour = $derived(seat === undefined ? "var(--paper)" : `var(--side-${seat})`);

  function takeFocus(button: HTMLElement) {
    if (document.activeElement === document.body) button.focus({ preventScroll: true });
  }
</script>

{#snippet content()}
  {@render children()}
  <span class="words">
    <strong>{title}</strong>
    {#if text}<span>{text}</span>{/if}
  </span>
  {#if action}<span class="action">{action}</span>{/if}
{/snippet}

{#if onclick}
  <button type="button" class="overlay" style:--colour={colour} {onclick} {@attach takeFocus}>
    {@render content()}
  </button>
{:else}
  <div class="overlay" style:--colour={colour}>{@render content()}</div>
{/if}

<style>
  .overlay {
    display: flex;
    gap: 1.5cqh 3cqw;
    align-items: center;
    justify-content: center;
    width: min(100%, 62rem);
    height: 100%;
    margin: auto;
    padding: var(--space-1) var(--space-4);
    overflow: hidden;
    border: 2px solid var(--colour);
    border-radius: var(--radius-lg);
    outline-offset: -7px;
    outline-width: 1px;
    background: radial-gradient(at 50% 30%, var(--surface), var(--night));
    text-align: center;
  }
  .words {
    display: grid;
    gap: var(--space-1);
    min-width: 0;
    font-size: clamp(0.95rem, 2.2cqmin, 1.2rem);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--colour);
    font: clamp(1.2rem, 3cqmin + 0.6rem, 2.2rem) / 1.15 var(--font-display);
  }
  .action {
    flex: none;
    padding: 10px var(--space-5);
    border-radius: var(--radius-pill);
    background: var(--colour);
    color: var(--on-accent);
    font-weight: 700;
  }
  @container table (width < 560px) {
    .overlay {
      flex-direction: column;
    }
  }
</style>
