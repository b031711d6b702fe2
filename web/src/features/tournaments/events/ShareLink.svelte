<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Field from "@/ui/Field.svelte";
  import { icons } from "@/ui/icons";
  import { shareLink } from "@/ui/clipboard";

  const { label, hint, text, path }: { label: string; hint?: string; text: string; path: string } = $props();
  const link = $derived(location.origin + path);
</script>

<div>
  <Field {label} {hint} stacked>
    <input readonly value={link} onfocus={(event) => event.currentTarget.select()} />
  </Field>
  <Button icon={icons.share} onclick={() => shareLink(link, text)}>Send</Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: end;
  }
  div > :global(button) {
    margin-bottom: var(--space-1);
  }
</style>
