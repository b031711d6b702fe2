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
  const reachable = $derived(
    inMatch && friendLists()?.friends.filter(({ id, online, notified }) => (online || notified) && !except.includes(id)),
  );

  async function refresh() {
    refreshQuietly();
    inMatch = (await request({ type: "invitation.busy_friends" }).catch(() => null))?.in_match ?? inMatch;
  }

  onMount(() => poll(refresh, REFRESH_MS));
</script>

{#if reachable?.length}
  <ul>
    {#each reachable as { id, name, online } (id)}
      <li>
        <Avatar {name} user={id} />
        <span><b>{name}</b>{#if !online}<small>Offline: gets a notification</small>{/if}</span>
        {#if inMatch?.includes(id)}
          <small>In a match</small>
        {:else}
          <Button size="small" aria-label="Invite {name}" onclick={() => invite(id)}>Invite</Button>
        {/if}
      </li>
    {/each}
  </ul>
{:else}
  <p>{reachable ? "Your friends show here when they are online or have notifications on." : "Looking for your friends…"}</p>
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
    display: block;
    margin: 0;
    color: var(--muted);
  }
</style>
