<script lang="ts">
  import { untrack } from "svelte";
  import Confirm from "@/ui/Confirm.svelte";
  import Field from "@/ui/Field.svelte";
  import type { BracketPairing } from "@/wire/generated/tournaments";
  import { request } from "@/wire/server";
  import { slotName } from "../../pairings";
  import type { ToolProps } from "./props";

  const { followed, pairing, onclose }: ToolProps & { pairing: BracketPairing } = $props();
  const { tournament, teams, format } = $derived(followed.details);
  const byPoints = $derived(format === "duplicate");
  const before = untrack(() => (byPoints ? pairing.points : pairing.wins));
  const score = $state<[number, number]>([before[0] ?? 0, before[1] ?? 0]);

  const act = async () =>
    followed.show(await request({ type: "tournament.correct", tournament, pairing: pairing.number, score }));
</script>

<Confirm title="Correct the result" label="Save the correction" {act} {onclose}>
  <p>Give the {byPoints ? "points that each side scored" : "games that each side won"}.</p>
  {#each [0, 1] as slot (slot)}
    <Field label={slotName(pairing, teams, slot)}>
      <input type="number" required min="0" max="1000" bind:value={score[slot]} />
    </Field>
  {/each}
  <p>Ratings and match records stay as they were played.</p>
</Confirm>

<style>
  input {
    flex: none;
    width: 5rem;
  }
</style>
