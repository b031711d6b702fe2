<!-- @component One line on what the table is waiting for. -->
<script lang="ts">
  const { text, urgent }: { text: string; urgent: boolean } = $props();
</script>

<p class={{ urgent }} data-prompt>{text}</p>

<style>
  p {
    max-width: 100%;
    padding: 0.15em 0.9em;
    overflow: hidden;
    border-radius: var(--radius-pill);
    background: rgb(6 28 33 / 55%);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .urgent {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 800;
  }
</style>
