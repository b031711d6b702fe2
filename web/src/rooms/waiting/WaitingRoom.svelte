<script lang="ts">
  import { navigate } from "@/app/router.svelte";
  import type { GameModule } from "@/games/contract";
  import { listNames, nameOf } from "@/people/names.svelte";
  import { optionsOf } from "@/table/players";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import Panel from "@/ui/Panel.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import { startWithComputers } from "../entering";
  import HouseRules from "../HouseRules.svelte";
  import Invitation from "./Invitation.svelte";
  import Seats from "./Seats.svelte";

  const { game, details, refresh }: { game: GameModule; details: RoomDetails; refresh: () => Promise<void> } =
    $props();
  const options = $derived(optionsOf(game, details.options));
  const seat = $derived(
    details.seats.findIndex((occupant) => occupant?.user === session.user?.id && occupant),
  );
  const isSeated = $derived(seat >= 0);
  const isPrivate = $derived(details.kind === "private");
  const isHost = $derived(isPrivate && details.host === session.user?.id);
  const filled = $derived(details.seats.filter(Boolean).length);
  const missing = $derived(Math.min(...details.seat_counts.filter((count) => count >= filled)) - filled);
  const awaited = $derived(
    details.expected.filter((user, index) => user && !details.seats[index]) as string[],
  );
  const waitingFor = $derived.by(() => {
    if (awaited.length) return listNames(awaited.map((user) => nameOf(user) ?? "a player"));
    return isPrivate ? `${nameOf(details.host ?? "") ?? "the host"} to start` : "the match to start";
  });
  let wasSeated = false;

  $effect(() => {
    if (wasSeated && !isSeated) toast("You no longer have a seat in this room.");
    wasSeated = isSeated;
  });

  async function leave() {
    wasSeated = false;
    await request({ type: "room.leave", room: details.room });
    navigate("/");
  }
</script>

<div class="waiting">
  {#if details.code && isPrivate && !options.same_screen}
    <Invitation
      code={details.code}
      {game}
      watchLink={options.spectators ? `${location.origin}/room/${details.room}` : null}
    />
  {/if}
  <Seats {game} {details} ownSeat={isSeated && isPrivate && !options.same_screen ? seat : null} {isHost} />
  <Panel title="House rules">
    {#if isPrivate && !isHost}<small>The host chooses these.</small>{/if}
    <HouseRules {game} {details} refresh={isHost ? refresh : undefined} />
  </Panel>
</div>

<div class="footer">
  {#if isSeated}<Button icon={icons.exit} onclick={leave}>Leave</Button>{/if}
  {#if isHost && !awaited.length}
    <Button variant="primary" size="large" onclick={() => startWithComputers(details.room, missing)}>
      {missing ? `Start with ${missing === 1 ? "a computer" : `${missing} computers`}` : "Start the match"}
    </Button>
  {:else}
    <p role="status">{isSeated ? "" : "You are watching. "}Waiting for {waitingFor}…</p>
  {/if}
</div>

<style>
  .waiting {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-3);
    width: 100%;
    max-width: 76rem;
    margin: auto auto 0;
    padding: var(--space-3);
  }
  .footer {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    margin-bottom: auto;
    padding: var(--space-3);
    background: var(--bg);
  }
  .footer > :global(.large) {
    flex: 0 1 22rem;
    padding-inline: var(--space-2);
    font-size: 1.0625rem;
  }
  p,
  small {
    color: var(--muted);
    overflow-wrap: anywhere;
  }
</style>
