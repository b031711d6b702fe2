<script lang="ts">
  import Field from "@/ui/Field.svelte";

  const MAX_NAME_CHARS = 32;

  let { name = $bindable() }: { name: string } = $props();
</script>

<Field label="Your name" hint="Everyone at your table sees it." stacked>
  <!-- svelte-ignore a11y_autofocus -->
  <input bind:value={name} maxlength={MAX_NAME_CHARS} autocomplete="nickname" required autofocus />
</Field>
