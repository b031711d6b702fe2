<!-- @component Where Facebook sends the browser back, with a code or a refusal. -->
<script lang="ts">
  import { navigate } from "@/app/router.svelte";
  import Button from "@/ui/Button.svelte";
  import Loading from "@/ui/Loading.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import type { Identity } from "@/wire/generated/sessions";
  import { call } from "@/wire/http";
  import { explain } from "@/wire/refusal";
  import { switchSession } from "@/wire/session.svelte";

  const { code, state: given } = Object.fromEntries(new URLSearchParams(location.search));
  let problem = $state(code ? "" : "Facebook gave no permission, so nothing has changed.");

  async function finish() {
    await switchSession(async () => {
      // A raw endpoint's generated types describe its envelope, not its JSON.
      const answer = await call("POST /api/v1/auth/facebook/finish", { code, state: given ?? "" } as never);
      return (answer as unknown as Identity).user;
    });
    toast("Logged in with Facebook", "good");
    navigate("/", { replace: true });
  }

  // The code stays out of the browser's history.
  history.replaceState(null, "", location.pathname);
  if (code) finish().catch((failure) => (problem = explain(failure)));
</script>

{#if problem}
  <Notice title="The Facebook login did not finish" text={problem}>
    <Button variant="primary" href="/api/v1/auth/facebook">Try again</Button>
    <Button href="/">Go to the games</Button>
  </Notice>
{:else}
  <Loading />
{/if}
