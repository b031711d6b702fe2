<script lang="ts">
  import { gameById, GAMES } from "@/games/registry";
  import { startAtOnce } from "@/rooms/entering";
  import Button from "@/ui/Button.svelte";
  import Deferred from "@/ui/Deferred.svelte";
  import { icons } from "@/ui/icons";
  import Notice from "@/ui/Notice.svelte";
  import Panel from "@/ui/Panel.svelte";

  const { params }: { params: Record<string, string> } = $props();
  const game = $derived(params.game ? gameById(params.game) : GAMES[0]);
</script>

<div class="page">
  <h1>How to play</h1>
  <nav aria-label="Games">
    {#each GAMES as { id, title } (id)}
      <Button size="small" variant={id === game?.id ? "primary" : "secondary"} href="/rules/{id}">
        {title}
      </Button>
    {/each}
  </nav>
  {#if game}
    <Panel title={game.title}>
      <div class="prose"><Deferred load={game.rules} props={{}} /></div>
      <Button variant="primary" icon={icons.play} onclick={() => startAtOnce(game)}>
        Try it with the computer
      </Button>
    </Panel>
  {:else}
    <Notice title="No such game" text="Choose one of those above." />
  {/if}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    max-width: 44rem;
    margin: var(--space-2) auto;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
