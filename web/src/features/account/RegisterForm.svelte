<script lang="ts">
  import Form from "@/ui/Form.svelte";
  import { call } from "@/wire/http";
  import { session, switchSession } from "@/wire/session.svelte";
  import { repeating } from "./account.svelte";
  import PasswordField from "./PasswordField.svelte";
  import UsernameField from "./UsernameField.svelte";

  const { onchange }: { onchange: () => Promise<void> } = $props();
  const fields = $state({ username: session.lockout?.username ?? "", password: "" });

  async function register() {
    await switchSession(async () => {
      const { user, recovery_code } = await repeating(() => call("POST /api/v1/auth/register", fields));
      return { user, recoveryCode: recovery_code };
    });
    await onchange();
  }
</script>

<Form label="Register" submit={register}>
  <UsernameField bind:value={fields.username} hint="Friends find you by it. No spaces." />
  <PasswordField bind:value={fields.password} isNew />
</Form>
