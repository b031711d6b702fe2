<script lang="ts">
  import Confirm from "@/ui/Confirm.svelte";
  import Field from "@/ui/Field.svelte";
  import type { BracketPairing } from "@/wire/generated/tournaments";
  import { request } from "@/wire/server";
  import { slotName } from "../../pairings";
  import type { ToolProps } from "./props";

  const { followed, pairing, onclose }: ToolProps & { pairing: BracketPairing } = $props();
  const { tournament, teams } = $derived(followed.details);
  let loser = $state("");

  const act = async () =>
    followed.show(await request({ type: "tournament.forfeit", tournament, pairing: pairing.number, team: Number(loser) }));
</script>

<Confirm title="Award a forfeit" label="Award the forfeit" danger {act} {onclose}>
  <Field label="Who loses" stacked>
    <select required bind:value={loser}>
      <option value="" disabled>Choose…</option>
      {#each pairing.teams as team, slot (slot)}<option value={String(team)}>{slotName(pairing, teams, slot)}</option>{/each}
    </select>
  </Field>
  <p>Their opponents win this match. A game under way goes on, and decides nothing.</p>
</Confirm>
