<!-- @component The invitations that await the player's answer. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { titleOf } from "@/games/registry";
  import { lookUpNames, nameOf } from "@/people/names.svelte";
  import { enterRoom } from "@/rooms/entering";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import Prompt from "@/ui/Prompt.svelte";
  import type { Invitation } from "@/wire/generated/invitations";
  import { poll, together } from "@/wire/refreshing";
  import { on, onConnect, request } from "@/wire/server";
  import InvitedWinnings from "./InvitedWinnings.svelte";
  import { queue } from "./queue.svelte";

  const MAX_SHOWN = 2;
  const REFRESH_MS = 5000;

  let invitations = $state.raw<Invitation[]>([]);

  async function refresh() {
    const found = (await request({ type: "invitation.list" }).catch(() => ({ invitations }))).invitations;
    await lookUpNames(found.map(({ sender }) => sender).filter((sender) => !nameOf(sender)));
    invitations = found;
  }

  async function accept({ sender, game, code, lounge }: Invitation) {
    if (!code) return queue.join({ game, lounge, partner: sender });
    await enterRoom(await request({ type: "room.join", code }));
    queue.shown = null;
    // Or it would come back on leaving the room.
    await dismiss(sender);
  }

  async function dismiss(sender: string) {
    await request({ type: "invitation.decline", sender });
    invitations = invitations.filter((invitation) => invitation.sender !== sender);
  }

  onMount(() =>
    together(
      // No frame says that a room has filled or started.
      poll(refresh, REFRESH_MS, () => invitations.length > 0),
      onConnect(refresh),
      on("invitation.changed", refresh),
    ),
  );
</script>

{#each invitations.slice(0, MAX_SHOWN) as invitation (invitation.sender + invitation.code)}
  <Prompt label="Invitation">
    <b>{nameOf(invitation.sender) ?? "A player"}</b>
    {invitation.code ? "invites you to" : "asks you to be their partner in"}
    {titleOf(invitation.game)}
    {#if invitation.stake}for a stake of <Coins amount={invitation.stake} />{/if}
    {#if invitation.lounge}<InvitedWinnings id={invitation.lounge} />{/if}
    {#snippet actions()}
      <Button size="small" onclick={() => dismiss(invitation.sender)}>Not now</Button>
      <Button size="small" variant="primary" onclick={() => accept(invitation)}>Accept</Button>
    {/snippet}
  </Prompt>
{/each}
