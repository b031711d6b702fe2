<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import type { Slots } from "../contract";
  import { queue } from "./queue.svelte";

  const GLOBE = "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

  const { game }: Slots["gameAction"] = $props();
</script>

<Button size="small" icon={GLOBE} onclick={() => (queue.shown = game.id)}>Play online</Button>
