<!-- @component What to do about someone's message. -->
<script lang="ts">
  import { nameOf } from "@/people/names.svelte";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import type { ChatLine } from "@/wire/generated/chat";
  import { request } from "@/wire/server";
  import { chat } from "./chat.svelte";

  const REASONS = { abuse: "Abuse", spam: "Spam", cheating: "Cheating", other: "Something else" };

  const { line, onclose }: { line: ChatLine; onclose: () => void } = $props();
  const name = $derived(nameOf(line.from) ?? "This player");
  let reason = $state<keyof typeof REASONS>("abuse");

  async function finish(action: Promise<unknown>, outcome: string) {
    await action;
    onclose();
    toast(outcome);
  }

  const mute = () => finish(chat.mute(line.from, true), `${name} is muted.`);
  const block = (user: string) =>
    finish(
      request({ type: "user.block", user }).then(() => chat.forget(user)),
      `${name} is blocked.`,
    );
  const report = () =>
    finish(request({ type: "chat.report", message: line.message, reason }), "Reported to the operator.");
</script>

<Dialog title={name} {onclose}>
  <blockquote dir="auto">{line.text}</blockquote>
  <p>Muting hides their messages. Blocking also keeps you from being paired or invited.</p>
  <Field label="Report it for">
    <select bind:value={reason}>
      {#each Object.entries(REASONS) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  </Field>
  {#snippet actions()}
    <Button onclick={mute}>Mute</Button>
    <Button onclick={() => block(line.from)}>Block</Button>
    <Button variant="danger" onclick={report}>Report</Button>
  {/snippet}
</Dialog>

<style>
  blockquote {
    margin: 0;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-sm);
    background: var(--surface-raised);
    overflow-wrap: anywhere;
  }
  p {
    margin-block: var(--space-3);
    color: var(--muted);
    font-size: var(--text-sm);
  }
</style>
