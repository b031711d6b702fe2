<!-- @component A button that says what it will do, and asks why, before it acts. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import Form from "@/ui/Form.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import { Refusal } from "@/wire/refusal";
  import { adminState } from "../requests.svelte";

  const MAX_REASON_CHARS = 200;
  const UNKNOWN =
    "The server did not answer, and may have done it. Check the audit log before you try again.";

  interface Props {
    label: string;
    title: string;
    text: string;
    /** The dialog's button says this instead of `label`. */
    confirm?: string;
    danger?: boolean;
    primary?: boolean;
    reason?: "required" | "optional";
    reasonHint?: string;
    /** Gives the sentence that reports success. */
    act: (reason: string) => Promise<string>;
    children?: Snippet;
  }

  const {
    label,
    title,
    text,
    confirm,
    danger = false,
    primary = false,
    reason,
    reasonHint = "It goes in the audit log.",
    act,
    children,
  }: Props = $props();
  let isOpen = $state(false);
  let hasFailed = false;
  let given = $state("");

  async function submit() {
    try {
      toast(await act(given), "good");
      [isOpen, given] = [false, ""];
    } catch (failure) {
      hasFailed = true;
      // Pressing again would be a new request, and could pay a player twice.
      throw failure instanceof Refusal && failure.retryable ? new Refusal(failure.code, UNKNOWN) : failure;
    }
    adminState.actions += 1;
  }

  /** A refusal often means that the page is out of date. */
  function close() {
    if (hasFailed) adminState.actions += 1;
    isOpen = hasFailed = false;
  }
</script>

<Button size="small" variant={primary ? "primary" : "secondary"} onclick={() => (isOpen = true)}>
  {label}
</Button>
{#if isOpen}
  <Dialog {title} onclose={close}>
    <Form label={confirm ?? label} {danger} {submit}>
      <p>{text}</p>
      {@render children?.()}
      {#if reason}
        <Field label={reason === "required" ? "Reason" : "Reason (optional)"} hint={reasonHint} stacked>
          <input bind:value={given} maxlength={MAX_REASON_CHARS} required={reason === "required"} />
        </Field>
      {/if}
    </Form>
  </Dialog>
{/if}

<style>
  p {
    color: var(--muted);
  }
</style>
