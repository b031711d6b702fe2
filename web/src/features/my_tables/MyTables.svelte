<!-- @component The rooms in which the player has a seat. With none, it takes no space. -->
<script lang="ts">
  import { titleOf } from "@/games/registry";
  import { listNames, lookUpNames, nameOf } from "@/people/names.svelte";
  import Button from "@/ui/Button.svelte";
  import Panel from "@/ui/Panel.svelte";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { keepFresh, together } from "@/wire/refreshing";
  import { on, request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";

  const SHOWN_AT_FIRST = 3;

  const me = $derived(session.user?.id);
  let rooms = $state.raw<RoomDetails[]>([]);
  let showsAll = $state(false);

  async function fetchRooms() {
    // The banner already tells of a lost connection, and its return fetches again.
    rooms = (await request({ type: "room.mine" }).catch(() => ({ rooms }))).rooms;
    await lookUpNames(rooms.flatMap(({ seats }) => seats.map((seat) => seat?.user)));
  }

  $effect(() => {
    if (!me) return;
    return together(
      keepFresh(fetchRooms),
      on("room.changed", ({ details }) => isListed(details) && fetchRooms()),
    );
  });

  const isListed = (details: RoomDetails) => rooms.some(({ room }) => room === details.room);

  function describe({ status, seats, options }: RoomDetails): string {
    if (status === "waiting")
      return `Waiting to start, ${seats.filter(Boolean).length} of ${seats.length} seated`;
    if (options.same_screen) return "On one screen";
    const others = seats.flatMap((seat) =>
      seat?.user && seat.user !== me ? (nameOf(seat.user) ?? "a player") : [],
    );
    return `With ${others.length ? listNames(others) : "the computer"}`;
  }
</script>

{#if rooms.length}
  <Panel title="Your tables">
    <ul>
      {#each showsAll ? rooms : rooms.slice(0, SHOWN_AT_FIRST) as details (details.room)}
        <li>
          <span>
            <b>{titleOf(details.game)}</b><small>{describe(details)}</small>
          </span>
          <Button
            size="small"
            variant={details.status === "playing" ? "primary" : "secondary"}
            href="/room/{details.room}"
          >
            {details.status === "playing" ? "Resume" : "Open"}
          </Button>
        </li>
      {/each}
    </ul>
    {#if rooms.length > SHOWN_AT_FIRST && !showsAll}
      <Button size="small" variant="ghost" onclick={() => (showsAll = true)}>Show all {rooms.length}</Button>
    {/if}
  </Panel>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sea);
  }
  span {
    display: grid;
    line-height: 1.25;
  }
  small {
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
