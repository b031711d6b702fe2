<!-- @component On a shared screen: whose turn it is, then what they missed, and only then their hand. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Player } from "../contract";
  import CardFace from "./CardFace.svelte";
  import Emblem from "./Emblem.svelte";
  import type { View } from "./generated";
  import Overlay from "./Overlay.svelte";
  import { plays } from "./words";

  const { view, players, children }: { view: View; players: Player[]; children: Snippet } = $props();
  let stage = $state<"name" | "news" | "hand">("name");

  const player = $derived(players[view.active]!);
  const foe = $derived(players[1 - view.active]!);
  const news = $derived.by(() => {
    const recent = plays(view);
    return recent.slice(recent.findLastIndex((record) => record.seat === view.active) + 1);
  });
  const foeSkipped = $derived(view.recent.at(-1)?.card === null);
</script>

{#if stage === "name"}
  <Overlay
    seat={view.active}
    title="{player.name}, your turn"
    text="{foeSkipped ? `${foe.name} skips a turn.` : ''} Keep your cards from {foe.name}."
    action="I’m ready"
    onclick={() => (stage = news.length ? "news" : "hand")}
  >
    <Emblem />
  </Overlay>
{:else if stage === "news"}
  <Overlay
    seat={view.active}
    title="{foe.name} played {news.map((record) => view.cards[record.card]!.name).join(', then ')}"
    action="Show my hand"
    onclick={() => (stage = "hand")}
  >
    <span class="cards" aria-hidden="true">
      {#each news as record (record.turn)}
        <span class="card"><CardFace id={record.card} card={view.cards[record.card]!} sides={["They", "You"]} /></span>
      {/each}
    </span>
  </Overlay>
{:else}
  {@render children()}
{/if}

<style>
  .cards {
    display: flex;
    gap: var(--card-gap);
  }
  .card {
    width: calc(var(--card-width) * 0.88);
    height: calc(var(--card-height) * 0.84);
  }
</style>
