<!-- @component A labelled row around one input or select. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    hint?: string;
    /** Puts the control below the label, at full width. */
    stacked?: boolean;
    children: Snippet;
  }

  const { label, hint, stacked = false, children }: Props = $props();
</script>

<label class={{ stacked }}>
  <span>
    {label}
    {#if hint}<small>{hint}</small>{/if}
  </span>
  {@render children()}
</label>

<style>
  label {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    min-height: var(--tap);
    padding-block: var(--space-1);
  }
  label:not(.stacked) > :global(select) {
    flex: none;
    min-width: 8.5rem;
    max-width: 58%;
  }
  label > :global(input[type="checkbox"]) {
    width: 46px;
    height: 26px;
    border: 1px solid rgb(255 248 234 / 35%);
    border-radius: var(--radius-pill);
    background: radial-gradient(circle, var(--muted) 8.5px, transparent 9.5px) 0 / 24px no-repeat var(--night);
    appearance: none;
    transition: background-position var(--quick);
  }
  label > :global(input[type="checkbox"]:checked) {
    background: radial-gradient(circle, var(--ink) 8.5px, transparent 9.5px) 100% / 24px no-repeat
      var(--accent);
  }
  label > :global(input:disabled) {
    opacity: 0.65;
  }
  @media (forced-colors: active) {
    label > :global(input[type="checkbox"]) {
      appearance: auto;
    }
  }
  .stacked {
    flex-direction: column;
    gap: var(--space-1);
    align-items: stretch;
  }
  span {
    font-weight: 600;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 400;
    line-height: 1.25;
  }
</style>
