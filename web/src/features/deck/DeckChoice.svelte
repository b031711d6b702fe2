<script lang="ts">
  import { fourColourDeck } from "@/cards/deck.svelte";
  import { gameById } from "@/games/registry";
  import Field from "@/ui/Field.svelte";
  import type { Slots } from "../contract";

  const { update }: Slots["tableMenu"] = $props();
</script>

{#if gameById(update.game)?.usesPlayingCards}
  <Field label="Four-colour deck" hint="Green clubs and blue diamonds">
    <input type="checkbox" bind:checked={fourColourDeck.on} />
  </Field>
{/if}
