<script lang="ts">
  import Slot from "@/features/Slot.svelte";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import { explain } from "@/wire/refusal";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";

  const MAX_NAME_CHARS = 32;

  const { onclose }: { onclose: () => void } = $props();
  let name = $state(session.user?.name ?? "");
  let problem = $state("");
  let saving = $state(false);

  async function save(event: SubmitEvent) {
    event.preventDefault();
    saving = true;
    try {
      session.user = (await request({ type: "user.rename", name })).user;
      onclose();
    } catch (failure) {
      problem = explain(failure).replace(/^.*\bname: (.)/, (_, first: string) => first.toUpperCase());
    }
    saving = false;
  }

  function closeOnLink({ target }: MouseEvent) {
    if (target instanceof Element && target.closest("dialog a")) onclose();
  }
</script>

<svelte:window onclick={closeOnLink} />

<Dialog title="Who is playing?" {onclose}>
  <form onsubmit={save}>
    <Field label="Your name" hint="Everyone at your table sees it." stacked>
      <!-- svelte-ignore a11y_autofocus -->
      <input bind:value={name} maxlength={MAX_NAME_CHARS} autocomplete="nickname" required autofocus />
    </Field>
    {#if problem}<p role="alert">{problem}</p>{/if}
    <Button type="submit" variant="primary" disabled={saving || !name.trim()}>Save</Button>
  </form>
  <Slot name="account" props={{}} />
</Dialog>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }
  p {
    color: var(--bad);
  }
</style>
