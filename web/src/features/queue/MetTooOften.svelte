<!-- @component Those whom the player has met so often today that a match with them gives nothing. -->
<script lang="ts">
  import { listNames, lookUpNames, nameOf } from "@/people/names.svelte";

  const { users }: { users: string[] } = $props();

  $effect(() => void lookUpNames(users));
</script>

{#if users.length}
  <small>
    You have had today's matches against <bdi>{listNames(users.map((user) => nameOf(user) ?? "a player"))}</bdi>.
    Until midnight UTC you can meet only at the free table, for no rating or coins.
  </small>
{/if}

<style>
  small {
    color: var(--muted);
  }
</style>
