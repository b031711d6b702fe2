<!-- @component A button, or with `href` a link. While the promise from `onclick` is open it ignores taps, and a failure becomes a toast. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "./Icon.svelte";
  import { toastFailure, toastIfSlow } from "./toasts.svelte";

  interface Props extends Omit<HTMLButtonAttributes, "onclick"> {
    variant?: "primary" | "secondary" | "ghost" | "danger";
    size?: "small" | "normal" | "large";
    icon?: string;
    href?: string;
    /** The link is to a file, and not to a page. */
    download?: boolean;
    wide?: boolean;
    onclick?: (event: MouseEvent) => unknown;
  }

  const {
    variant = "secondary",
    size = "normal",
    icon,
    href,
    download,
    wide,
    onclick,
    children,
    ...rest
  }: Props = $props();
  let busy = $state(false);
  const classes = $derived(["button", variant, size, { wide, busy, round: !children }, rest.class]);

  $effect(() => (busy ? toastIfSlow() : undefined));

  async function press(event: MouseEvent) {
    if (busy) return;
    const outcome = onclick?.(event);
    if (!(outcome instanceof Promise)) return;
    busy = true;
    await outcome.catch(toastFailure);
    busy = false;
  }
</script>

{#snippet content()}
  {#if icon}<Icon path={icon} />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a {href} download={download ? "" : undefined} class={classes} aria-label={rest["aria-label"]} {onclick}>{@render content()}</a>
{:else}
  <button type="button" {...rest} class={classes} aria-busy={busy} onclick={press}>
    {@render content()}
  </button>
{/if}

<style>
  .button {
    display: inline-flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: var(--tap);
    padding: var(--space-1) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius-pill);
    background: none;
    color: var(--text);
    font-weight: 700;
    line-height: 1.15;
    text-decoration: none;
    transition:
      scale var(--quick),
      filter var(--quick);
  }
  .primary {
    background: var(--accent);
    box-shadow: inset 0 -3px 0 rgb(190 90 0 / 45%);
    color: var(--on-accent);
  }
  .secondary {
    border-color: var(--line);
    background: var(--surface-raised);
  }
  .danger {
    background: var(--hibiscus);
  }
  .small {
    min-height: 36px;
    padding-inline: var(--space-3);
    font-size: var(--text-sm);
  }
  .large {
    min-height: 52px;
    padding-inline: var(--space-5);
    font-size: 1.125rem;
  }
  .round {
    flex: none;
    aspect-ratio: 1;
    padding: 0;
  }
  .wide {
    width: 100%;
  }
  .button:active {
    scale: 0.97;
  }
  .button:is(:disabled, [aria-disabled="true"]) {
    opacity: 0.5;
  }
  .busy {
    animation: working 600ms infinite alternate;
  }
  @media (hover: hover) {
    .button:hover:not(:disabled) {
      filter: brightness(1.1);
    }
    .ghost:hover:not(:disabled) {
      background: rgb(255 255 255 / 8%);
    }
  }
  @keyframes working {
    to {
      filter: brightness(0.75);
    }
  }
</style>
