<!-- @component The tables that members have opened for the club. -->
<script lang="ts">
  import { GAMES, titleOf } from "@/games/registry";
  import { listNames, lookUpNames, nameOf } from "@/people/names.svelte";
  import { enterRoom } from "@/rooms/entering";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import Panel from "@/ui/Panel.svelte";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import { offerOf } from "./tables";

  const { club, rooms }: { club: string; rooms: RoomDetails[] } = $props();

  $effect(() => {
    const users = rooms.flatMap(({ seats }) => seats.map((seat) => seat?.user));
    void lookUpNames(users.filter((user) => user && !nameOf(user)));
  });

  const open = async (game: string) => enterRoom(await request({ type: "room.create", game, club }));
  const sit = async (code: string) => enterRoom(await request({ type: "room.join", code }));

  const lineUp = ({ seats }: RoomDetails) =>
    listNames(seats.flatMap((seat) => (seat ? [seat.user ? (nameOf(seat.user) ?? "a player") : "a computer"] : [])));
</script>

<Panel title="Open tables">
  {#if rooms.length}
    <ul>
      {#each rooms as details (details.room)}
        {const { action, standing } = $derived(offerOf(details, session.user?.id))}
        <li>
          <span>
            <b>{titleOf(details.game)} <small class={action}>{standing}</small></b>
            <small><bdi>{lineUp(details)}</bdi></small>
          </span>
          {#if action === "join"}
            <Button size="small" variant="primary" onclick={() => sit(details.code ?? "")}>Join</Button>
          {:else if action === "return"}
            <Button size="small" variant="primary" href="/room/{details.room}">Return</Button>
          {:else if action === "watch"}
            <Button size="small" icon={icons.eye} href="/room/{details.room}">Watch</Button>
          {/if}
        </li>
      {/each}
    </ul>
  {:else}
    <small>Nobody has a table open. Open one, and every member sees it here.</small>
  {/if}
</Panel>
<Panel title="Open a table">
  <div class="games">
    {#each GAMES as game (game.id)}<Button icon={icons.plus} onclick={() => open(game.id)}>{game.title}</Button>{/each}
  </div>
</Panel>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sea);
  }
  span {
    display: grid;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--muted);
  }
  .join {
    color: var(--good);
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-2);
  }
  .games > :global(.button) {
    padding-inline: var(--space-2);
  }
</style>
