<!-- @component The short ad. It goes when the server deals, whatever its countdown says. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { Slots } from "../contract";
  import AdWindow from "./AdWindow.svelte";
  import { AdBreak } from "./break.svelte";

  const { room }: Slots["intermission"] = $props();
  const adBreak = untrack(() => new AdBreak("between_deals", room.game));

  onMount(() => {
    if (room.options.pace !== "instant") void adBreak.prepare();
    return adBreak.end;
  });
</script>

<AdWindow {adBreak} />
