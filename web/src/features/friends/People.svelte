<!-- @component Rows of people, each with a link to their profile. -->
<script lang="ts">
  import Handle from "@/people/Handle.svelte";
  import { nameOf } from "@/people/names.svelte";
  import Avatar from "@/ui/Avatar.svelte";
  import RelationButtons from "./RelationButtons.svelte";

  const { people }: { people: { id: string; name: string; online?: boolean }[] } = $props();
</script>

<ul>
  {#each people as listed (listed.id)}
    {const user = $derived({ ...listed, name: nameOf(listed.id) ?? listed.name })}
    <li>
      <a href="/profile/{user.id}">
        <Avatar name={user.name} user={user.id} />
        <span>
          <bdi>{user.name}</bdi>
          <small><Handle user={user.id} /></small>
          {#if user.online !== undefined}
            <small class={{ online: user.online }}>{user.online ? "Online" : "Offline"}</small>
          {/if}
        </span>
      </a>
      <RelationButtons {user} />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  li,
  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }
  li {
    flex-wrap: wrap;
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--sea);
  }
  a {
    flex: 1 1 8rem;
    min-width: 0;
    color: var(--text);
    text-decoration: none;
  }
  span {
    display: grid;
    line-height: 1.2;
    text-align: left;
  }
  bdi {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
  }
  .online {
    color: var(--good);
  }
</style>
