<!-- @component Lets a watcher sit down. A link to watch does not hold the room's code, so they may be asked for it. -->
<script lang="ts">
  import { navigate } from "@/app/router.svelte";
  import JoinForm from "@/home/JoinForm.svelte";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";

  const { code }: { code: string | null } = $props();
  let isAsking = $state(false);

  function sit() {
    if (code) navigate(`/join/${encodeURIComponent(code)}`, { replace: true });
    else isAsking = true;
  }
</script>

<Button variant="primary" onclick={sit}>Take a seat</Button>
{#if isAsking}
  <Dialog title="Take a seat" onclose={() => (isAsking = false)}>
    <p>Ask someone at the table for the room's four-letter code.</p>
    <JoinForm />
  </Dialog>
{/if}

<style>
  p {
    margin-bottom: var(--space-3);
  }
</style>
