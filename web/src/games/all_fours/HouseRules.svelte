<script lang="ts">
  import Field from "@/ui/Field.svelte";
  import type { HouseRulesProps } from "../contract";
  import type { Options, Types } from "./generated";

  const PRESETS: Record<Options["preset"], { name: string; hint: string }> = {
    trinidad: { name: "Trinidad", hint: "A kicked ace scores 1, a six 2 and a jack 3" },
    tournament: { name: "Tournament", hint: "Game is worth 2, and a tie gives it to the non-dealers" },
    tobago: { name: "Tobago", hint: "A kicked two scores 2, and a six nothing" },
  };
  const TARGETS: Options["target"][] = [14, 7];

  const { options, change }: HouseRulesProps<Types> = $props();
</script>

<Field label="Rules" hint={PRESETS[options.preset].hint}>
  <select bind:value={() => options.preset, (preset) => change({ preset })}>
    {#each Object.entries(PRESETS) as [preset, { name }] (preset)}<option value={preset}>{name}</option>{/each}
  </select>
</Field>
<Field label="Points to win">
  <select bind:value={() => options.target, (target) => change({ target })}>
    {#each TARGETS as target (target)}<option value={target}>{target}</option>{/each}
  </select>
</Field>
<Field label="Allow undertrumping" hint="A trump may be played under a higher one">
  <input type="checkbox" bind:checked={() => options.undertrumping, (undertrumping) => change({ undertrumping })} />
</Field>
<Field label="Dealer may give the winning point" hint="Otherwise that beg forces a run">
  <input
    type="checkbox"
    bind:checked={() => options.give_winning_point, (allowed) => change({ give_winning_point: allowed })}
  />
</Field>
