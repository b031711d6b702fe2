<!-- @component Asks before giving up a seat from outside its room, and says what that costs. -->
<script lang="ts">
  import { titleOf } from "@/games/registry";
  import { costOfLeaving } from "@/match/cost";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { request } from "@/wire/server";
  import { othersIn } from "./others";

  const { details, onleft, onclose }: { details: RoomDetails; onleft: () => unknown; onclose: () => void } =
    $props();
  const isWaiting = $derived(details.status === "waiting");
  const hasCompany = $derived(othersIn(details).length > 0);

  async function leave() {
    await request({ type: "room.leave", room: details.room });
    await onleft();
    onclose();
  }
</script>

<Dialog title="Leave this {titleOf(details.game)} {isWaiting ? 'room' : 'match'}?" {onclose}>
  {#if isWaiting}
    {hasCompany ? "Your seat is freed for someone else." : "The room closes, and its link stops working."}
  {:else if details.options.same_screen}
    The match ends with no winner.
  {:else if details.left.length}
    Someone has left this match already, so resume it first to see whether you have won. If not, you lose by leaving.
    {costOfLeaving(details)}
  {:else}
    You give up the match, and it counts as a loss. {costOfLeaving(details)}
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Keep my seat</Button>
    <Button variant="danger" onclick={leave}>Leave</Button>
  {/snippet}
</Dialog>
