<script lang="ts">
  import type { Player } from "@/games/contract";
  import { listNames } from "@/people/names.svelte";
  import { enterRoom } from "@/rooms/entering";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { isPageVisible, poll } from "@/wire/refreshing";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";

  /** No frame about the next room comes to someone who has no seat in it yet. */
  const REFRESH_MS = 3000;

  const { details, players, isSeated }: { details: RoomDetails; players: Player[]; isSeated: boolean } =
    $props();
  const rematch = $derived(details.rematch);
  let next = $state.raw<RoomDetails | null>(null);
  const keen = $derived(
    players.filter(({ user, you }) => user && !you && next?.seats.some((seat) => seat?.user === user)),
  );
  const isExpected = $derived(next?.expected.includes(session.user?.id ?? "") ?? false);
  const isOffered = $derived(isSeated && next?.status === "waiting" && keen.length > 0 && isExpected);

  $effect(() => {
    const room = rematch;
    if (!room || !isSeated) return;
    // Only to say who is waiting: the button works without it.
    const refresh = () =>
      request({ type: "room.get", room }).then(
        (found) => {
          next = found.details;
          if (next.status !== "waiting") stop();
        },
        () => {},
      );
    const stop = poll(refresh, REFRESH_MS, isPageVisible);
    return stop;
  });

  async function decline() {
    if (rematch) await request({ type: "room.leave", room: rematch });
    next = null;
  }

  async function accept() {
    await enterRoom(await request({ type: "room.rematch", room: details.room }), { replace: true });
  }
</script>

{#if isOffered}
  <div>
    <p role="status">
      {listNames(keen.map(({ name }) => name))}
      {keen.length > 1 ? "want" : "wants"} a rematch.
    </p>
    <Button size="small" variant="ghost" onclick={decline}>No, thanks</Button>
  </div>
{/if}
{#if isSeated && details.kind !== "tournament"}
  <Button variant="primary" size="large" icon={icons.again} onclick={accept}>
    {isOffered ? "Accept rematch" : "Rematch"}
  </Button>
{:else if rematch}
  <Button variant="primary" icon={icons.eye} href="/room/{rematch}">Watch the rematch</Button>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
  }
  div > :global(button) {
    flex: none;
  }
  p {
    color: var(--good);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
