<!-- @component The table menu's switches for sound and tips. -->
<script lang="ts">
  import { setSound, soundChoice } from "@/sound/speaker";
  import Field from "@/ui/Field.svelte";
  import type { Aids } from "./aids.svelte";

  const { aids }: { aids: Aids } = $props();
  const tips = $derived(aids.isSeated ? aids.tips?.choice : undefined);
</script>

<Field label="Sounds">
  <input type="checkbox" bind:checked={() => soundChoice.on, setSound} />
</Field>
{#if tips}
  <Field label="Tips for new players">
    <input type="checkbox" bind:checked={() => tips.on, (on) => (tips.on = on)} />
  </Field>
{/if}
