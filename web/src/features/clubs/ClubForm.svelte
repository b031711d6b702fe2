<!-- @component A club's name, badge and way of joining, for a new club or an old one. -->
<script lang="ts" module>
  import type { Colour, Emblem } from "./badges";

  export interface ClubFields {
    name: string;
    emblem: Emblem;
    colour: Colour;
    needs_approval: boolean;
  }
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import Field from "@/ui/Field.svelte";
  import Form from "@/ui/Form.svelte";
  import { capitalised } from "@/ui/words";
  import { COLOURS, EMBLEMS } from "./badges";
  import ClubBadge from "./ClubBadge.svelte";

  const MAX_NAME_CHARS = 32;

  interface Props {
    label: string;
    initial: ClubFields;
    submit: (fields: ClubFields) => Promise<unknown>;
  }

  const { label, initial, submit }: Props = $props();
  const fields = $state(untrack(() => ({ ...initial })));
</script>

<Form {label} submit={() => submit({ ...fields })}>
  <div class="named">
    <ClubBadge badge="{fields.emblem}-{fields.colour}" size={76} />
    <Field label="The club's name" stacked>
      <input bind:value={fields.name} maxlength={MAX_NAME_CHARS} autocomplete="off" dir="auto" required />
    </Field>
  </div>
  <fieldset style:--columns="6">
    <legend>Emblem</legend>
    {#each Object.entries(EMBLEMS) as [emblem, path] (emblem)}
      <label class={{ chosen: fields.emblem === emblem }}>
        <input type="radio" name="emblem" aria-label={capitalised(emblem)} value={emblem} bind:group={fields.emblem} />
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
      </label>
    {/each}
  </fieldset>
  <fieldset style:--columns="8">
    <legend>Colour</legend>
    {#each Object.entries(COLOURS) as [colour, [field]] (colour)}
      <label class={{ chosen: fields.colour === colour }} style:background={field}>
        <input type="radio" name="colour" aria-label={capitalised(colour)} value={colour} bind:group={fields.colour} />
      </label>
    {/each}
  </fieldset>
  <Field label="Approve new members" hint="Otherwise anyone with the link joins at once.">
    <input type="checkbox" bind:checked={fields.needs_approval} />
  </Field>
</Form>

<style>
  .named {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 6px;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 var(--space-1);
    font-weight: 600;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--tap);
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: var(--sea);
  }
  .chosen {
    border-color: var(--night);
    box-shadow: 0 0 0 3px var(--paper);
  }
  label input {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
    outline-offset: 4px;
  }
  svg {
    width: 24px;
    fill: currentColor;
    fill-rule: evenodd;
  }
</style>
