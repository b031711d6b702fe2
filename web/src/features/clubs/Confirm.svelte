<!-- @component Says what an action will do, and closes once it is done. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Form from "@/ui/Form.svelte";

  interface Props {
    title: string;
    label: string;
    act: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, label, act, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <Form {label} danger submit={() => act().then(onclose)}><div>{@render children()}</div></Form>
</Dialog>
