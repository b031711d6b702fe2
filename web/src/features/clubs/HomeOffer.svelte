<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Panel from "@/ui/Panel.svelte";
  import ClubBadge from "./ClubBadge.svelte";
  import { home } from "./following.svelte";
</script>

{#if home.hasNoClub}
  <Panel title="Start a club">
    <div>
      <ClubBadge badge="jack-red" size={56} />
      <p>Send one link to your group chat, then run a card night and a season table.</p>
      <Button href="/clubs">Make a club</Button>
    </div>
  </Panel>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
  }
  p {
    flex: 99 1 10rem;
    color: var(--muted);
  }
  div > :global(.button) {
    flex-grow: 1;
  }
</style>
