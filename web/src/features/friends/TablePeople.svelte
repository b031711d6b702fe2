<script lang="ts">
  import type { Slots } from "../contract";
  import { othersAt } from "./others";
  import People from "./People.svelte";

  const { update }: Slots["result"] = $props();
  const people = $derived(othersAt(update));
</script>

{#if people.length}<People {people} />{/if}
