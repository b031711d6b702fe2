<script lang="ts">
  import { untrack } from "svelte";
  import Confirm from "@/ui/Confirm.svelte";
  import { request } from "@/wire/server";
  import type { ToolProps } from "./props";

  const { followed, onclose }: ToolProps = $props();
  // If another organiser gets in first, the button must not turn into its opposite.
  const { tournament, event } = untrack(() => followed.details);
  const paused = !event.paused;

  const act = async () => followed.show(await request({ type: "tournament.pause", tournament, paused }));
</script>

<Confirm title={paused ? "Pause play?" : "Go on with play?"} label={paused ? "Pause" : "Resume"} {act} {onclose}>
  <p>
    {#if paused}
      Games under way go on. No new one starts, and nobody forfeits. After 7 days' pause the event is cancelled.
    {:else}
      Everyone with a game waiting is called again, with the full time to come.
    {/if}
  </p>
</Confirm>
