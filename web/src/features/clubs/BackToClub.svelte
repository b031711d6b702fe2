<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import type { Slots } from "../contract";

  const { room, update }: Slots["roomBar"] = $props();
</script>

{#if room.club && (!update || update.result)}
  <Button size="small" variant="ghost" href="/clubs/{room.club}?tab=tables">Club</Button>
{/if}
