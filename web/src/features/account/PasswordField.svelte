<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Field from "@/ui/Field.svelte";
  import { icons } from "@/ui/icons";

  interface Props {
    value: string;
    label?: string;
    isNew?: boolean;
  }

  let { value = $bindable(), label = "Password", isNew = false }: Props = $props();
  let isShown = $state(false);
</script>

<div>
  <Field {label} hint={isNew ? "At least 8 characters." : undefined} stacked>
    <input
      bind:value
      type={isShown ? "text" : "password"}
      maxlength="256"
      autocomplete={isNew ? "new-password" : "current-password"}
      autocapitalize="none"
      spellcheck="false"
      required
    />
  </Field>
  <span>
    <Button
      variant="ghost"
      icon={icons.eye}
      aria-label="Show what I type"
      aria-pressed={isShown}
      onclick={() => (isShown = !isShown)}
    />
  </span>
</div>

<style>
  div {
    position: relative;
  }
  input {
    padding-right: var(--tap);
  }
  span {
    position: absolute;
    right: 0;
    bottom: var(--space-1);
    display: flex;
  }
</style>
