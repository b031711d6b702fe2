<script lang="ts">
  import { untrack } from "svelte";
  import Confirm from "@/ui/Confirm.svelte";
  import Field from "@/ui/Field.svelte";
  import { request } from "@/wire/server";
  import type { ToolProps } from "./props";

  const { followed, onclose }: ToolProps = $props();
  const { tournament, event, status } = untrack(() => followed.details);
  const canSkip = event.rules.weekly && status === "open";
  let skips = $state(canSkip);

  const act = async () => followed.show(await request({ type: "tournament.cancel", tournament, keep_repeating: skips }));
</script>

<Confirm title="Call it off?" label={skips ? "Skip this week" : "Cancel the event"} danger {act} {onclose}>
  <p>It counts for nothing in the season, and this cannot be undone.</p>
  {#if canSkip}
    <Field label="Only this week" hint={skips ? "Next week's opens for entry at once." : "It stops repeating."}>
      <input type="checkbox" bind:checked={skips} />
    </Field>
  {:else if event.next}
    <p>Next week's event stands.</p>
  {/if}
</Confirm>
