<script lang="ts">
  import type { Player } from "@/games/contract";
  import { listNames } from "@/people/names.svelte";
  import { enterRoom } from "@/rooms/entering";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { request } from "@/wire/server";

  const { details, players, isSeated }: { details: RoomDetails; players: Player[]; isSeated: boolean } =
    $props();
  const rematch = $derived(details.rematch);
  let next = $state.raw<RoomDetails | null>(null);
  const keen = $derived(
    players.filter(({ user, you }) => user && !you && next?.seats.some((seat) => seat?.user === user)),
  );
  const isOffered = $derived(isSeated && next?.status === "waiting" && keen.length > 0);

  $effect(() => {
    // Only to say who is waiting: the button works without it.
    if (rematch)
      request({ type: "room.get", room: rematch }).then(
        (found) => (next = found.details),
        () => {},
      );
  });

  async function accept() {
    await enterRoom(await request({ type: "room.rematch", room: details.room }), { replace: true });
  }
</script>

{#if isOffered}
  <p role="status">
    {listNames(keen.map(({ name }) => name))}
    {keen.length > 1 ? "want" : "wants"} a rematch.
  </p>
{/if}
{#if isSeated && details.kind !== "tournament"}
  <Button variant="primary" size="large" icon={icons.again} wide onclick={accept}>
    {isOffered ? "Accept rematch" : "Rematch"}
  </Button>
{:else if rematch}
  <Button variant="primary" icon={icons.eye} wide href="/room/{rematch}">Watch the rematch</Button>
{/if}

<style>
  p {
    width: 100%;
    color: var(--good);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
