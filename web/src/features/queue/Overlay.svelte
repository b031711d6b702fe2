<!-- @component On every page: the queue's dialog, a reminder while that is closed, and invitations. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { gameById, titleOf } from "@/games/registry";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Callout from "@/ui/Callout.svelte";
  import { session } from "@/wire/session.svelte";
  import QueueOptions from "./QueueOptions.svelte";
  import Invitations from "./Invitations.svelte";
  import { queue } from "./queue.svelte";
  import Searching from "./Searching.svelte";
  import Unfinished from "./Unfinished.svelte";

  const me = $derived(session.user?.id);
  const game = $derived(gameById(queue.shown ?? ""));
  const ticket = $derived(queue.ticket);

  $effect(() => (me ? untrack(() => queue.follow()) : undefined));
</script>

{#if game}
  <Dialog title="{game.title} online" onclose={() => (queue.shown = null)}>
    {#if ticket?.game === game.id}
      <Searching {game} {ticket} />
    {:else}
      <Unfinished><QueueOptions {game} /></Unfinished>
    {/if}
  </Dialog>
{:else if ticket}
  <Callout label="Queue">
    In the queue for {titleOf(ticket.game)}…
    {#snippet actions()}
      <Button size="small" variant="primary" onclick={() => (queue.shown = ticket.game)}>Show</Button>
    {/snippet}
  </Callout>
{/if}
{#if me}<Invitations />{/if}
