<!-- @component Before the start: entering alone or with a partner, the waiting list, check-in and withdrawing. -->
<script lang="ts">
  import { address } from "@/app/router.svelte";
  import Button from "@/ui/Button.svelte";
  import Confirm from "@/ui/Confirm.svelte";
  import Field from "@/ui/Field.svelte";
  import { icons } from "@/ui/icons";
  import Panel from "@/ui/Panel.svelte";
  import { ordinal } from "@/ui/words";
  import type { TournamentPlace } from "@/wire/generated/tournaments";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import PlayButton from "../PlayButton.svelte";
  import { personName, standing, startTime } from "../words";
  import type { FollowedEvent } from "./followedEvent.svelte";
  import ShareLink from "./ShareLink.svelte";

  const { followed, you }: { followed: FollowedEvent; you?: TournamentPlace } = $props();
  const { tournament, team_size, event, format, clubs, entrants, size, free_places } = $derived(followed.details);
  const isFixture = $derived(format === "club_match");
  const linked = $derived(/[?&]partner=([\w-]{1,64})/.exec(address.query)?.[1]);
  /** The player can still take up this invitation from a friend. */
  const invitation = $derived(linked === you?.invitation || you?.partner ? undefined : linked);
  let chosenClub = $state<string>();
  const club = $derived(isFixture ? (chosenClub ?? event.can_enter_for[0]) : undefined);
  const isFull = $derived(
    !free_places || (isFixture && 2 * entrants.filter((user) => event.club_of[user] === club).length >= size * team_size),
  );
  const me = $derived(session.user?.id ?? "");
  const turn = $derived(event.waiting_list.filter((user) => event.club_of[user] === event.club_of[me]).indexOf(me) + 1);
  let isWithdrawing = $state(false);

  async function enter(how: { invite_partner?: boolean; invitation?: string }) {
    followed.show(await request({ type: "tournament.enter", tournament, club, ...how }));
  }

  const withdraw = async () =>
    followed.show(await request({ type: "tournament.withdraw", tournament, only_for_refund: true }));
</script>

<Panel title={you ? "Your place" : "Enter"}>
  {#if you}
    <p>
      <b role="status">{standing(you)}</b>
      {#if you.stage === "waiting_list" && turn}You are {ordinal(turn)} on it.{/if}
      {#if you.partner}
        Your partner is <bdi>{personName(you.partner)}</bdi>.
      {:else if team_size > 1 && !you.invitation && you.stage === "entered"}
        Your partner will be drawn at the start.
      {/if}
    </p>
    {#if you.check_in === "later" && event.check_in_opens_at}
      <p>Check in from {startTime(event.check_in_opens_at)}, or you lose your place.</p>
    {/if}
    {#if you.invitation}
      <ShareLink
        label="Send this link to your partner"
        hint={event.rules.members_only || isFixture ? "They must be in the club." : undefined}
        text="Be my partner at {you.name}."
        path="/tournaments/{tournament}?partner={you.invitation}"
      />
    {/if}
    <div>
      <PlayButton place={you} />
      {#if invitation}
        <Button variant="primary" icon={icons.people} onclick={() => enter({ invitation })}>Join your partner</Button>
      {:else if team_size > 1 && !you.partner && !you.invitation && (!isFull || you.stage === "waiting_list")}
        <Button icon={icons.people} onclick={() => enter({ invite_partner: true })}>Invite a partner</Button>
      {/if}
      <Button variant="ghost" onclick={() => (isWithdrawing = true)}>Withdraw</Button>
    </div>
  {:else if isFixture && !club}
    <p>Only the two clubs' members can play. Ask one of them for their club's join link.</p>
  {:else}
    {#if isFull && !invitation}<p>Every place is taken. If one comes free, it goes to the first who is waiting.</p>{/if}
    {#if isFixture && event.can_enter_for.length > 1}
      <Field label="Play for">
        <select bind:value={() => club, (value) => (chosenClub = value)}>
          {#each clubs as { club, name } (club)}<option value={club}>{name}</option>{/each}
        </select>
      </Field>
    {/if}
    <div>
      {#if invitation}<Button variant="primary" onclick={() => enter({ invitation })}>Join your partner</Button>{/if}
      <Button variant={invitation ? "secondary" : "primary"} onclick={() => enter({})}>
        {isFull ? "Join the waiting list" : team_size > 1 ? "Enter with any partner" : "Enter"}
      </Button>
      {#if team_size > 1 && !invitation}
        <Button icon={icons.people} onclick={() => enter({ invite_partner: true })}>
          {isFull || free_places < team_size ? "Wait with a partner" : "Enter and invite a partner"}
        </Button>
      {/if}
    </div>
  {/if}
</Panel>

{#if isWithdrawing}
  <Confirm title="Withdraw?" label="Withdraw" danger act={withdraw} onclose={() => (isWithdrawing = false)}>
    <p>Your place goes to anyone who is waiting. You can enter again until the start.</p>
  </Confirm>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  div > :global(*) {
    flex: 1 1 auto;
  }
</style>
