<!-- @component Fields, one button, and the server's reason if it refuses. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "./Button.svelte";
  import { toastIfSlow } from "./toasts.svelte";
  import { explainAction } from "@/wire/refusal";

  interface Props {
    label: string;
    danger?: boolean;
    submit: () => Promise<unknown>;
    children: Snippet;
  }

  const { label, danger = false, submit, children }: Props = $props();
  let problem = $state("");
  let busy = $state(false);

  $effect(() => (busy ? toastIfSlow() : undefined));

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    problem = "";
    await submit().catch((failure) => (problem = explainAction(failure)));
    busy = false;
  }
</script>

<form {onsubmit}>
  {@render children()}
  {#if problem}<p role="alert">{problem}</p>{/if}
  <Button type="submit" variant={danger ? "danger" : "primary"} disabled={busy}>{label}</Button>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }
  p {
    color: var(--bad);
  }
</style>
