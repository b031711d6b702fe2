<script lang="ts">
  import type { Slots } from "../contract";

  const { update }: Slots["result"] = $props();
</script>

{#if update.result?.sealed}
  <p>
    Every table plays these same deals, so keep them to yourself. The replay opens, and your rating and experience
    follow, when the last table has finished.
  </p>
{/if}

<style>
  p {
    color: var(--muted);
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
