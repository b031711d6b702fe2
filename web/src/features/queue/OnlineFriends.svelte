<script lang="ts">
  import { onMount } from "svelte";
  import Avatar from "@/ui/Avatar.svelte";
  import Button from "@/ui/Button.svelte";
  import { poll } from "@/wire/refreshing";
  import { request } from "@/wire/server";
  import { friendLists, refreshQuietly } from "../friends/friends.svelte";

  const REFRESH_MS = 5000;

  const { invite, except = [] }: { invite: (user: string) => Promise<void>; except?: unknown[] } = $props();
  let inMatch = $state.raw<string[] | null>(null);
  const online = $derived(
    inMatch && friendLists()?.friends.filter(({ id, online }) => online && !except.includes(id)),
  );

  async function refresh() {
    refreshQuietly();
    inMatch = (await request({ type: "invitation.busy_friends" }).catch(() => null))?.in_match ?? inMatch;
  }

  onMount(() => poll(refresh, REFRESH_MS));
</script>

{#if online?.length}
  <ul>
    {#each online as { id, name } (id)}
      <li>
        <Avatar {name} user={id} />
        <b>{name}</b>
        {#if inMatch?.includes(id)}
          <small>In a match</small>
        {:else}
          <Button size="small" aria-label="Invite {name}" onclick={() => invite(id)}>Invite</Button>
        {/if}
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
  p,
  small {
    margin: 0;
    color: var(--muted);
  }
</style>
