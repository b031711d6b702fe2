<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import { icons } from "@/ui/icons";
  import type { Slots } from "../contract";
  import { othersAt } from "./others";
  import People from "./People.svelte";

  const { update }: Slots["tableMenu"] = $props();
  const people = $derived(othersAt(update));
  let isOpen = $state(false);
</script>

{#if people.length}<Button icon={icons.people} onclick={() => (isOpen = true)}>People at this table</Button>{/if}
{#if isOpen}
  <Dialog title="People at this table" onclose={() => (isOpen = false)}><People {people} /></Dialog>
{/if}
