<script lang="ts">
  import type { Slots } from "../contract";
  import { pictureOf } from "./art";
  import { seatItems } from "./seats.svelte";

  const { player }: Slots["seat"] = $props();
  const flag = $derived(player.user ? seatItems.flags[player.user] : undefined);
  const servings = $derived(seatItems.servings.filter(({ seat }) => seat === player.seat));
</script>

{#if flag}<img class="flag" src={pictureOf(flag.art)} alt="Flag: {flag.name}" title={flag.name} />{/if}
{#if servings.length}
  <span class="served">
    {#each servings as { art, name, kind } (art + name)}<img class={kind} src={pictureOf(art)} alt={name} />{/each}
  </span>
{/if}

<style>
  .flag {
    flex: none;
    width: auto;
    height: 12px;
    border-radius: 2px;
    box-shadow: 0 0 0 1px var(--line);
  }
  /* Taller than the name's line, without making the plate any taller. */
  .served {
    display: flex;
    flex: none;
    margin: -16px -4px -6px 6px;
  }
  /* A narrow plate has no room beside the name, but has some on each side of the picture. */
  :global(.stacked) .served {
    position: absolute;
    top: 2px;
    right: -6px;
    left: -6px;
    margin: 0;
  }
  :global(.stacked) .served img {
    margin: 0;
  }
  :global(.stacked) .served .cigar {
    order: 1;
    margin-left: auto;
  }
  .served img {
    width: 28px;
    height: 28px;
    margin-left: -8px;
    filter: drop-shadow(0 1px 2px rgb(0 0 0 / 70%));
    animation: arrive 600ms var(--ease);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 3;
    }
  }
</style>
