<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import type { Slots } from "../contract";

  const { room, update }: Slots["resultAction"] = $props();
</script>

{#if !update.result?.sealed && (update.seat !== null || room.options.public_replay !== false)}
  <Button href="/replay/{room.room}">See the replay</Button>
{/if}
