<script lang="ts">
  import Field from "@/ui/Field.svelte";

  let { value = $bindable(), hint }: { value: string; hint?: string } = $props();
</script>

<Field label="Username" {hint} stacked>
  <input
    bind:value
    name="username"
    maxlength="32"
    autocomplete="username"
    autocapitalize="none"
    spellcheck="false"
    required
  />
</Field>
