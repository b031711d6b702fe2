<!-- @component Asks before an action, sends it once, and closes when it is done. A refusal is shown in place. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "./Dialog.svelte";
  import Form from "./Form.svelte";

  interface Props {
    title: string;
    label: string;
    danger?: boolean;
    act: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, label, danger, act, onclose, children }: Props = $props();

  async function submit() {
    await act();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <Form {label} {danger} {submit}><div>{@render children()}</div></Form>
</Dialog>

<style>
  div > :global(* + p) {
    margin-top: var(--space-2);
  }
</style>
