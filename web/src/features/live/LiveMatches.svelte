<!-- @component Public matches to watch. A visitor asks first, since any request makes them a guest. -->
<script lang="ts">
  import { gameById, sidesOf, titleOf } from "@/games/registry";
  import { listNames, lookUpNames, nameOf } from "@/people/names.svelte";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import { icons } from "@/ui/icons";
  import Panel from "@/ui/Panel.svelte";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { isPageVisible, poll } from "@/wire/refreshing";
  import { request } from "@/wire/server";
  import { ensureSession, session } from "@/wire/session.svelte";

  const REFRESH_MS = 10_000;

  const me = $derived(session.user?.id);
  let rooms = $state.raw<RoomDetails[] | null>(null);

  async function refresh() {
    const found = (await request({ type: "room.live" }).catch(() => ({ rooms }))).rooms;
    await lookUpNames(found?.flatMap(({ seats }) => seats.map((seat) => seat?.user)) ?? []);
    rooms = found;
  }

  $effect(() => {
    if (me) return poll(refresh, REFRESH_MS, isPageVisible);
  });

  function lineUp({ game: id, seats }: RoomDetails): string {
    const game = gameById(id);
    const sides = game ? sidesOf(game, seats.length) : [];
    const names = seats.map((seat) => (seat?.user ? (nameOf(seat.user) ?? "a player") : "a computer"));
    return sides
      .filter((side, seat) => sides.indexOf(side) === seat)
      .map((side) => listNames(names.filter((_, seat) => sides[seat] === side)))
      .join(" v ");
  }
</script>

<Panel title="Live matches">
  {#if !me}
    <Button size="small" icon={icons.eye} onclick={() => ensureSession()}>See who is playing</Button>
  {:else if rooms?.length}
    <ul>
      {#each rooms as details (details.room)}
        <li>
          <span>
            <b>
              {titleOf(details.game)}
              {#if details.kind === "tournament"}tournament{/if}
              {#if details.stake}<Coins amount={details.stake * details.seats.length} />{/if}
            </b>
            <small>{lineUp(details)}</small>
          </span>
          <Button size="small" icon={icons.eye} href="/room/{details.room}">Watch</Button>
        </li>
      {/each}
    </ul>
  {:else}
    <small>{rooms ? "No public match is being played just now." : "Looking…"}</small>
  {/if}
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-2) var(--space-5);
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: center;
  }
  small {
    display: block;
    color: var(--muted);
    overflow-wrap: anywhere;
  }
</style>
