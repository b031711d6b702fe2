<script lang="ts">
  import { address } from "@/app/router.svelte";
  import { session } from "@/wire/session.svelte";
</script>

{#if !session.user && !address.path.startsWith("/login")}<a href="/login">Log in</a>{/if}

<style>
  a {
    padding-block: var(--space-3);
    font-size: var(--text-sm);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
