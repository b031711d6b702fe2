<!-- @component In a room's bar: the pot, or the way to invite a friend while a seat is free. -->
<script lang="ts">
  import { nameOf } from "@/people/names.svelte";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import { request } from "@/wire/server";
  import type { Slots } from "../contract";
  import OnlineFriends from "./OnlineFriends.svelte";

  const { room, update }: Slots["roomBar"] = $props();
  const mayInvite = $derived(
    room.code && room.status === "waiting" && room.seats.some((seat, index) => !seat && !room.expected[index]),
  );
  let open = $state<"friends" | "pot" | null>(null);

  async function invite(user: string) {
    await request({ type: "invitation.send", room: room.room, user });
    toast(`Invited ${nameOf(user) ?? "your friend"}`, "good");
  }
</script>

{#if room.stake && !update?.result && !room.ending}
  <Button size="small" variant="ghost" onclick={() => (open = "pot")}>
    <span class="visually-hidden">Pot</span><Coins amount={room.stake * room.seats.length} />
  </Button>
  {#if open === "pot"}
    <Dialog title="The pot" onclose={() => (open = null)}>
      <p>
        Each seat has staked <Coins amount={room.stake} />. The winners share
        <Coins amount={room.stake * room.seats.length} />, within their daily limits. A draw returns the
        stakes, and anyone who leaves forfeits theirs. Nobody gains by a match that was hardly played.
      </p>
    </Dialog>
  {/if}
{:else if mayInvite}
  <Button size="small" onclick={() => (open = "friends")}>Invite</Button>
  {#if open === "friends"}
    <Dialog title="Invite a friend" onclose={() => (open = null)}>
      <OnlineFriends {invite} except={room.seats.map((seat) => seat?.user)} />
    </Dialog>
  {/if}
{/if}
