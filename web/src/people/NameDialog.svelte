<script lang="ts">
  import Slot from "@/features/Slot.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Form from "@/ui/Form.svelte";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import NameField from "./NameField.svelte";

  const { onclose }: { onclose: () => void } = $props();
  let name = $state(session.user?.name ?? "");

  async function save() {
    session.user = (await request({ type: "user.rename", name })).user;
    onclose();
  }

  function closeOnLink({ target }: MouseEvent) {
    if (target instanceof Element && target.closest("dialog a")) onclose();
  }
</script>

<svelte:window onclick={closeOnLink} />

<Dialog title="Who is playing?" {onclose}>
  <Form label="Save" submit={save}>
    <NameField bind:name />
  </Form>
  <Slot name="account" props={{}} />
</Dialog>
