<script lang="ts">
  import { untrack } from "svelte";
  import Confirm from "@/ui/Confirm.svelte";
  import Field from "@/ui/Field.svelte";
  import { request } from "@/wire/server";
  import { localTime, zoneHint } from "../times";
  import type { ToolProps } from "./props";

  const USUAL_DELAY_MS = 30 * 60_000;

  const { followed, onclose }: ToolProps = $props();
  const { tournament, starts_at, event } = untrack(() => followed.details);
  const setFor = Date.parse(starts_at ?? "");
  let startsAt = $state(localTime(new Date(setFor + USUAL_DELAY_MS)));

  const act = async () =>
    followed.show(await request({ type: "tournament.postpone", tournament, starts_at: new Date(startsAt).toISOString() }));
</script>

<Confirm title="Put off the start?" label="Postpone" {act} {onclose}>
  <Field label="New start" hint={zoneHint()} stacked>
    <input type="datetime-local" required min={localTime(new Date(setFor))} bind:value={startsAt} />
  </Field>
  <p>
    It cannot be brought forward again.
    {#if event.rules.check_in_minutes}Everyone must check in afresh.{/if}
    {#if event.rules.weekly}Later weeks keep their usual time.{/if}
  </p>
</Confirm>
