<!-- @component A modal that is open for as long as it is drawn: a sheet on a phone, a box on a wide screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "./Button.svelte";
  import { icons } from "./icons";
  import CalloutArea from "./CalloutArea.svelte";
  import Toasts from "./Toasts.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    /** Hears a tap on the sheet that is not meant for a control. One of its buttons must do the same. */
    ontap?: () => void;
    wide?: boolean;
    children: Snippet;
    /** Stands in for the plain heading. */
    banner?: Snippet;
    actions?: Snippet;
    /** A window of its own, above the sheet or beside it. The sheet makes room only if this draws something. */
    aside?: Snippet;
  }

  const { title, onclose, ontap, wide = false, children, banner, actions, aside }: Props = $props();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }

  function tapSheet({ target, currentTarget }: MouseEvent) {
    const controls = ".actions, a, button, label, input, select, textarea, summary, dialog";
    if (target instanceof Element && target.closest(`.sheet, ${controls}`) === currentTarget) ontap?.();
  }

  function closeFromBackdrop(event: MouseEvent) {
    if (event.target === event.currentTarget) onclose();
  }
</script>

<dialog class={{ wide }} aria-label={title} {onclose} onmousedown={closeFromBackdrop} {@attach open}>
  <CalloutArea />
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (see `ontap`) -->
  <div class="sheet" tabindex="-1" onclick={ontap && tapSheet}>
    {#if banner}{@render banner()}{:else}<h2>{title}</h2>{/if}
    <span class="close">
      <Button variant="ghost" icon={icons.close} aria-label="Close" onclick={onclose} />
    </span>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="body" tabindex="0">{@render children()}</div>
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
  </div>
  {#if aside}<div class="aside">{@render aside()}</div>{/if}
  <!-- A modal covers the page's own toasts. -->
  <Toasts />
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: 28rem;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-lg);
    color: var(--text);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    max-height: 92dvh;
  }
  .wide {
    max-width: 42rem;
  }
  dialog::backdrop {
    background: var(--scrim);
  }
  .sheet {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding-bottom: max(var(--space-4), env(safe-area-inset-bottom));
    animation: rise var(--slow) var(--ease);
  }
  h2 {
    padding: 20px 56px var(--space-2) 20px;
    overflow-wrap: anywhere;
  }
  .close {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
  }
  .body {
    padding: var(--space-2) 20px;
    overflow-y: auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-3) 20px 0;
  }
  .actions > :global(*) {
    flex: 1 1 auto;
  }
  .actions > :global(.button.button) {
    padding-inline: var(--space-2);
  }
  /* A phone held sideways has no room for a fixed head, and for one row of buttons. */
  @media (height < 500px) {
    .sheet {
      overflow-y: auto;
    }
    .body {
      flex: none;
      overscroll-behavior: auto;
    }
    dialog:has(.actions) {
      max-width: 38rem;
    }
    .sheet:has(> .actions) {
      padding-bottom: 0;
    }
    .actions {
      position: sticky;
      bottom: 0;
      padding-block: var(--space-2);
      border-top: 1px solid var(--line);
      background: var(--surface);
    }
    .actions > :global(.button.button) {
      min-height: var(--tap);
      font-size: var(--text-sm);
    }
  }
  @media (width <= 480px) {
    dialog {
      max-width: none;
      margin-bottom: 0;
      border-width: 1px 0 0;
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    }
  }
  .aside {
    position: absolute;
    inset: auto var(--space-2) calc(100% + var(--space-2));
    height: var(--aside-height);
    pointer-events: none;
  }
  dialog:has(> .aside > :global(*)) {
    --aside-height: clamp(74px, 25dvh - 76px, 132px);
    --aside-width: clamp(9.5rem, 24vw, 20rem);
    --aside-room: calc(var(--aside-height) + 2 * var(--space-2) + env(safe-area-inset-top));
    top: var(--aside-room);
    max-height: calc(100dvh - var(--aside-room));
    overflow: visible;
  }
  dialog:has(> .aside > :global(*)) > .sheet {
    overflow-x: hidden;
    border-radius: inherit;
  }
  @media (orientation: landscape) and (width > 480px) {
    .aside {
      inset: 0 auto 0 calc(100% + var(--space-2));
      width: var(--aside-width);
      height: calc(var(--aside-width) * 9 / 16 + 6rem);
      margin-block: auto;
    }
    dialog:has(> .aside > :global(*)) {
      --aside-room: calc(var(--aside-width) + 2 * var(--space-2) + env(safe-area-inset-right));
      /* A wide screen has that room to spare with the sheet in its middle. */
      inset: 0 clamp(0px, (80rem - 100vw) * 100, var(--aside-room)) 0 var(--space-2);
      width: auto;
      max-height: 92dvh;
    }
  }
  @keyframes rise {
    from {
      translate: 0 -10px;
    }
  }
</style>
