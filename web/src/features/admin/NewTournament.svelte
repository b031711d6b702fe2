<script lang="ts">
  import { GAMES, isCooperative } from "@/games/registry";
  import Field from "@/ui/Field.svelte";
  import { ask } from "./requests.svelte";
  import Action from "./parts/Action.svelte";

  const SUITABLE = GAMES.filter((game) => !isCooperative(game));
  const SIZES = [2, 4, 8, 16, 32, 64];
  const HOUR_MS = 3_600_000;

  let terms = $state({ name: "", game: SUITABLE[0]?.id ?? "", size: 8, fee: 0, computers: false });
  let starts = $state(localTime(Math.ceil(Date.now() / HOUR_MS + 0.5) * HOUR_MS));
  let prizes = $state("70, 30");
  const percents = $derived(prizes.split(",").map(Number));
  const kept = $derived(100 - percents.reduce((sum, percent) => sum + percent));

  /** Formats a time for a datetime-local input. */
  function localTime(moment: number): string {
    return new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }

  async function act() {
    const { name } = terms;
    const starts_at = new Date(starts).toISOString();
    await ask({
      type: "admin.create_tournament",
      ...terms,
      starts_at,
      prizes: percents,
    });
    terms.name = "";
    return `${name} is open for entry.`;
  }
</script>

<Action
  label="New tournament"
  title="New tournament"
  text="Players can enter as soon as it is created."
  confirm="Create"
  primary
  {act}
>
  <Field label="Name" stacked><input bind:value={terms.name} maxlength="32" required /></Field>
  <Field label="Game">
    <select bind:value={terms.game}>
      {#each SUITABLE as { id, title } (id)}<option value={id}>{title}</option>{/each}
    </select>
  </Field>
  <Field label="Players or pairs">
    <select bind:value={terms.size}>
      {#each SIZES as size (size)}<option value={size}>{size}</option>{/each}
    </select>
  </Field>
  <Field label="Starts" hint="In your own time zone. It waits for this time even if it fills." stacked>
    <input type="datetime-local" max="9999-12-31T23:59" bind:value={starts} required />
  </Field>
  <Field label="Entry fee" hint="Coins from each person." stacked>
    <input type="number" inputmode="numeric" min="0" max="1000000" bind:value={terms.fee} required />
  </Field>
  <Field label="Prizes" hint="Percent of the pool: champion, runner-up, the losing semi-finalists…" stacked>
    <input
      bind:value={prizes}
      pattern="\s*\d+\s*(,\s*\d+\s*)*"
      title="Whole numbers with commas between"
      required
    />
  </Field>
  {#if terms.fee && kept > 0}<p role="status"><b>The house would keep {kept}% of the pool.</b></p>{/if}
  <Field label="Computers take free places" hint="Otherwise there are byes.">
    <input type="checkbox" bind:checked={terms.computers} />
  </Field>
</Action>
