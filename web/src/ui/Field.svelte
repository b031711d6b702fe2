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
    max-width: 58%;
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
