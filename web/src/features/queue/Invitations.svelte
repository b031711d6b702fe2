<!-- @component The invitations that await the player's answer. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { address } from "@/app/router.svelte";
  import { titleOf } from "@/games/registry";
  import Handle from "@/people/Handle.svelte";
  import { nameOf } from "@/people/names.svelte";
  import { enterRematch, enterRoom } from "@/rooms/entering";
  import { invitations } from "@/rooms/invitations.svelte";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import Callout from "@/ui/Callout.svelte";
  import type { Invitation } from "@/wire/generated/invitations";
  import { request } from "@/wire/server";
  import InvitedWinnings from "./InvitedWinnings.svelte";
  import { queue } from "./queue.svelte";

  const MAX_SHOWN = 2;

  // A match's own result offers its rematch.
  const shown = $derived(
    invitations.open.filter(({ rematch_of }) => address.path !== `/room/${rematch_of}`).slice(0, MAX_SHOWN),
  );

  async function accept({ sender, game, code, lounge, rematch_of }: Invitation) {
    if (!code) return queue.join({ game, lounge, partner: sender });
    if (rematch_of) await enterRematch(rematch_of);
    else await enterRoom(await request({ type: "room.join", code }));
    queue.shown = null;
    // Otherwise the invitation would come back when the player leaves the room.
    await invitations.decline(sender);
  }

  onMount(() => invitations.follow());
</script>

{#each shown as invitation (invitation.sender + invitation.code)}
  <Callout label="Invitation">
    <b><bdi>{nameOf(invitation.sender) ?? "A player"}</bdi></b>
    {#if invitation.rematch_of}
      wants a rematch of {titleOf(invitation.game)}: no stake, not rated
    {:else}
      <Handle user={invitation.sender} />
      {invitation.code ? "invites you to" : "asks you to be their partner in"}
      {titleOf(invitation.game)}
      {#if invitation.stake}for a stake of <Coins amount={invitation.stake} />{/if}
      {#if invitation.lounge}<InvitedWinnings id={invitation.lounge} />{/if}
    {/if}
    {#snippet actions()}
      <Button size="small" onclick={() => invitations.decline(invitation.sender)}>Not now</Button>
      <Button size="small" variant="primary" onclick={() => accept(invitation)}>Accept</Button>
    {/snippet}
  </Callout>
{/each}
