<!-- @component The tournaments that someone has won. With none, it takes no space. -->
<script lang="ts">
  import Panel from "@/ui/Panel.svelte";
  import { request } from "@/wire/server";
  import Trophy from "./Trophy.svelte";

  const { user }: { user: string } = $props();
  const found = $derived(request({ type: "tournament.trophies", user }).catch(() => null));
</script>

{#await found then cabinet}
  {#if cabinet?.count}
    <Panel title="Trophies">
      <ul>
        {#each cabinet.trophies as { tournament, name, at } (tournament)}
          <li>
            <Trophy />
            <a href="/tournaments/{tournament}">{name}</a>
            <small>{new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" })}</small>
          </li>
        {/each}
      </ul>
      {#if cabinet.count > cabinet.trophies.length}<p>And {cabinet.count - cabinet.trophies.length} more.</p>{/if}
    </Panel>
  {/if}
{/await}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: var(--space-3);
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    align-content: start;
    justify-items: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--muted);
  }
</style>
