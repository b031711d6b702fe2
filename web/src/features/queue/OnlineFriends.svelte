<script lang="ts">
  import { onMount } from "svelte";
  import Avatar from "@/ui/Avatar.svelte";
  import Button from "@/ui/Button.svelte";
  import { poll } from "@/wire/refreshing";
  import { friendLists, refreshQuietly } from "../friends/friends.svelte";

  const REFRESH_MS = 5000;

  const { invite, except = [] }: { invite: (user: string) => Promise<void>; except?: unknown[] } = $props();
  const online = $derived(friendLists()?.friends.filter(({ id, online }) => online && !except.includes(id)));

  onMount(() => poll(refreshQuietly, REFRESH_MS));
</script>

{#if online?.length}
  <ul>
    {#each online as { id, name } (id)}
      <li>
        <Avatar {name} user={id} />
        <b>{name}</b>
        <Button size="small" aria-label="Invite {name}" onclick={() => invite(id)}>Invite</Button>
      </li>
    {/each}
  </ul>
{:else}
  <p>{online ? "Your friends show here when they are online." : "Looking for your friends…"}</p>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: center;
  }
  b {
    overflow-wrap: anywhere;
  }
  p {
    margin: 0;
    color: var(--muted);
  }
</style>
