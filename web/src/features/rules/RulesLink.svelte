<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import type { Slots } from "../contract";

  const { game }: Slots["gameAction"] = $props();
</script>

<Button size="small" variant="ghost" href="/rules/{game.id}" aria-label="Rules of {game.title}">Rules</Button>
