<script lang="ts">
  const { have, need, label }: { have: number; need: number; label: string } = $props();
</script>

<div role="progressbar" aria-label={label} aria-valuemin={0} aria-valuemax={need} aria-valuenow={have}>
  <i class={{ done: have >= need }} style:width="{(100 * have) / need}%"></i>
</div>

<style>
  div {
    height: 8px;
    overflow: hidden;
    border-radius: var(--radius-pill);
    background: var(--night);
  }
  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width var(--slow) var(--ease);
  }
  .done {
    background: var(--good);
  }
</style>
