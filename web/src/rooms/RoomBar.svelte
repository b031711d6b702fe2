<script lang="ts">
  import Slot from "@/features/Slot.svelte";
  import type { GameModule } from "@/games/contract";
  import TableMenu from "@/match/TableMenu.svelte";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import type { Room } from "./room.svelte";
  import RulesDialog from "./RulesDialog.svelte";

  const { room, game }: { room: Room; game: GameModule | null | undefined } = $props();
  const { details, update } = $derived(room);
  const isYourTurn = $derived(!!update?.legal.length);
  const standing = $derived.by(() => {
    if (update?.result) return "Finished";
    if (update?.seat === null) return "Watching";
    return isYourTurn ? "Your turn" : null;
  });
  let open = $state<"menu" | "rules" | null>(null);

  $effect(() => {
    document.title = [standing, game?.title, "Hangjack"].filter(Boolean).join(" · ");
  });
</script>

<header>
  {#if update}
    <Button variant="ghost" icon={icons.menu} aria-label="Menu" onclick={() => (open = "menu")} />
  {:else}
    <Button variant="ghost" icon={icons.back} aria-label="Back to the games" href="/" />
  {/if}
  <h1>{game?.title ?? "Hangjack"}</h1>
  {#if standing}<span class={["standing", { due: isYourTurn }]}>{standing}</span>{/if}
  <div class="tools">
    {#if details}<Slot name="roomBar" props={{ room: details, update }} />{/if}
    {#if game}
      <Button variant="ghost" icon={icons.book} aria-label="How to play" onclick={() => (open = "rules")} />
    {/if}
  </div>
</header>

{#if game && open === "rules"}
  <RulesDialog {game} onclose={() => (open = null)} />
{:else if game && details && update && open === "menu"}
  <TableMenu {game} {details} {update} onrules={() => (open = "rules")} onclose={() => (open = null)} />
{/if}

<style>
  header {
    display: flex;
    grid-area: bar;
    gap: var(--space-2);
    align-items: center;
    height: 48px;
    padding-inline: var(--space-1);
    background: var(--night);
  }
  h1 {
    overflow: hidden;
    font-size: 1.125rem;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .standing {
    padding: 2px 10px;
    border-radius: var(--radius-pill);
    background: var(--surface-raised);
    font-size: var(--text-xs);
    font-weight: 700;
    white-space: nowrap;
  }
  .due {
    background: var(--accent);
    color: var(--on-accent);
  }
  .tools {
    display: flex;
    align-items: center;
    margin-left: auto;
  }
  /* With this many tools a phone has room for only a letter of the title. */
  @media (width < 420px) {
    header:has(.tools > :global(:nth-child(4))) h1 {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
    }
  }
</style>
