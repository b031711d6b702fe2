<!-- @component An open tournament: who is in, and the ways to enter, start and withdraw. -->
<script lang="ts">
  import { address } from "@/app/router.svelte";
  import Avatar from "@/ui/Avatar.svelte";
  import Button from "@/ui/Button.svelte";
  import { copyLink } from "@/ui/clipboard";
  import Field from "@/ui/Field.svelte";
  import { icons } from "@/ui/icons";
  import Panel from "@/ui/Panel.svelte";
  import type { TournamentDetails } from "@/wire/generated/tournaments";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import Countdown from "./Countdown.svelte";
  import { coins, personName } from "./words";

  const { details, show }: { details: TournamentDetails; show: (details: TournamentDetails) => void } =
    $props();
  const { tournament, you, entrants, team_size, free_places, keen } = $derived(details);
  const invitation = $derived(/[?&]partner=([\w-]{1,64})/.exec(address.query)?.[1]);
  const link = $derived(`${location.origin}/tournaments/${tournament}?partner=${you?.invitation}`);
  const price = $derived(details.fee ? `for ${coins(details.fee)}` : "free");

  async function enter(how: { invite_partner?: boolean; invitation?: string }) {
    show((await request({ type: "tournament.enter", tournament, ...how })).details);
  }

  async function send(type: "tournament.start" | "tournament.withdraw") {
    show((await request({ type, tournament })).details);
  }
</script>

<Panel title={you ? "You are in" : "Enter"}>
  <p>
    {#if !you && team_size > 1 && details.fee}<b>Each player pays {coins(details.fee)}.</b>{/if}
    {#if details.starts_in_ms === null}
      It starts when it is full, or soon after the first entry.
    {:else}
      It starts in <b><Countdown ms={details.starts_in_ms} /></b>, or when it is full.
    {/if}
    {details.computers ? "Computer players take any free places." : "The best seeds get any byes."}
  </p>
  {#if you?.invitation}
    <Field label="Send this link to your partner" hint="They pay their own fee." stacked>
      <input readonly value={link} onfocus={(event) => event.currentTarget.select()} />
    </Field>
  {:else if you?.partner}
    <p>Your partner is <bdi>{personName(you.partner)}</bdi>.</p>
  {:else if you && team_size > 1}
    <p>Your partner will be drawn at the start.</p>
  {/if}
  <div class="actions">
    {#if you}
      {#if you.invitation}<Button icon={icons.copy} onclick={() => copyLink(link)}>Copy link</Button>{/if}
      {#if keen.includes(session.user?.id ?? "")}
        <p role="status">{keen.length} of {entrants.length} want to start now.</p>
      {:else if !details.scheduled}
        <Button variant="primary" icon={icons.computer} onclick={() => send("tournament.start")}>
          Start now with computers
        </Button>
      {/if}
      <Button onclick={() => send("tournament.withdraw")}>Withdraw{details.fee ? " for a refund" : ""}</Button>
    {:else}
      {#if invitation}
        <Button variant="primary" onclick={() => enter({ invitation })}>Join your partner {price}</Button>
      {/if}
      <Button variant={invitation ? "secondary" : "primary"} disabled={!free_places} onclick={() => enter({})}>
        {team_size > 1 ? "Enter with any partner" : `Enter ${price}`}
      </Button>
      {#if team_size > 1 && !invitation}
        <Button icon={icons.people} disabled={free_places < team_size} onclick={() => enter({ invite_partner: true })}>
          Enter and invite a partner
        </Button>
      {/if}
    {/if}
  </div>
  <p class="count">{entrants.length} of {details.size * team_size} places taken</p>
  {#if entrants.length}
    <ul>
      {#each entrants as user (user)}
        <li><Avatar name={personName(user)} {user} size={26} /><bdi>{personName(user)}</bdi></li>
      {/each}
    </ul>
  {/if}
</Panel>

<style>
  .actions,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    margin: 0;
    padding: 0;
  }
  .actions > :global(*) {
    flex: 1 1 auto;
  }
  .count {
    font-weight: 700;
  }
  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-1);
    border-radius: var(--radius-pill);
    background: var(--sea);
    overflow-wrap: anywhere;
  }
</style>
