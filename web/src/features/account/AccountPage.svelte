<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Loading from "@/ui/Loading.svelte";
  import Notice from "@/ui/Notice.svelte";
  import Panel from "@/ui/Panel.svelte";
  import type { Account } from "@/wire/generated/accounts";
  import { explain } from "@/wire/refusal";
  import { session } from "@/wire/session.svelte";
  import { fetchAccount, isRegistered, recovery } from "./account.svelte";
  import Appearance from "./Appearance.svelte";
  import Column from "./Column.svelte";
  import FacebookButton from "./FacebookButton.svelte";
  import OwnData from "./OwnData.svelte";
  import RecoveryCodeDialog from "./RecoveryCodeDialog.svelte";
  import RegisterForm from "./RegisterForm.svelte";
  import Security from "./Security.svelte";

  let account = $state.raw<Account | null>(null);
  let problem = $state("");

  async function refresh() {
    try {
      account = await fetchAccount();
      problem = "";
    } catch (failure) {
      problem = explain(failure);
    }
  }

  void refresh();
</script>

{#if problem}
  <Notice title="Your account did not load" text={problem}>
    <Button variant="primary" onclick={refresh}>Try again</Button>
  </Notice>
{:else if account}
  <Column title="Your account">
    {#if !isRegistered(account)}
      <Panel title="Keep what you win">
        <p>A guest lives in one browser. Register, and your coins, progress and friends go wherever you do.</p>
        <RegisterForm onchange={refresh} />
        {#if account.facebook_offered}<FacebookButton label="Continue with Facebook" />{/if}
        <p>Registered already? <a href="/login">Log in</a></p>
      </Panel>
    {/if}
    {#if session.user}<Appearance user={session.user} />{/if}
    {#if isRegistered(account)}
      <Security {account} onchange={refresh} />
      {#if !account.username}
        <Panel title="Add a username and password"><RegisterForm onchange={refresh} /></Panel>
      {/if}
    {/if}
    {#if session.user}<OwnData hasPassword={account.username !== null} />{/if}
  </Column>
{:else}
  <Loading />
{/if}
{#if recovery.code}<RecoveryCodeDialog username={account?.username ?? ""} />{/if}
