<!-- @component A club's chat. The club's page follows it, so that it can count what is unread. -->
<script lang="ts">
  import Composer from "./Composer.svelte";
  import Messages from "./Messages.svelte";

  const { members }: { members: string[] } = $props();
</script>

<section aria-label="Chat">
  <Messages people={members} hint="Say hello. The club's members read this, from when they join." isDated />
  <Composer />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: max(14rem, 100dvh - 18rem);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
</style>
