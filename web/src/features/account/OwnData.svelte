<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Form from "@/ui/Form.svelte";
  import Panel from "@/ui/Panel.svelte";
  import { call } from "@/wire/http";
  import { switchSession } from "@/wire/session.svelte";
  import { repeating } from "./account.svelte";
  import { downloadData } from "./download";
  import PasswordField from "./PasswordField.svelte";

  const { hasPassword }: { hasPassword: boolean } = $props();
  let isErasing = $state(false);
  let password = $state("");

  async function erase() {
    await switchSession(async () => {
      await repeating(() => call("POST /api/v1/account/erase", { password }));
      return { user: null, href: "/", toast: "Your account has been erased" };
    });
  }
</script>

<Panel title="Your data">
  <Button onclick={downloadData}>Download my data</Button>
  <Button onclick={() => (isErasing = true)}>Erase my account</Button>
</Panel>

{#if isErasing}
  <Dialog title="Erase your account?" onclose={() => (isErasing = false)}>
    <Form label="Erase it for good" submit={erase} danger>
      <p>
        Your name, friends, messages, progress, coins and purchases are lost, and nobody can bring them back.
        Past matches will show "Former player" in your seat.
      </p>
      {#if hasPassword}<PasswordField bind:value={password} />{/if}
    </Form>
  </Dialog>
{/if}
