<script lang="ts">
  import type { GameModule } from "@/games/contract";
  import Deferred from "@/ui/Deferred.svelte";
  import Dialog from "@/ui/Dialog.svelte";

  const { game, options, onclose }: { game: GameModule; options?: object; onclose: () => void } = $props();
</script>

<Dialog title="How to play {game.title}" wide {onclose}>
  <div class="prose"><Deferred load={game.rules} props={{ options }} /></div>
</Dialog>
