<!-- @component Who has entered, with their partners and whether they have checked in, and who waits for a place. -->
<script lang="ts">
  import Icon from "@/ui/Icon.svelte";
  import { icons } from "@/ui/icons";
  import { session } from "@/wire/session.svelte";
  import { personName } from "../words";
  import type { ClubEvent } from "./details";

  const { details }: { details: ClubEvent } = $props();
  const { entrants, event, clubs } = $derived(details);
  const places = $derived(details.size * details.team_size);
  const groups = $derived(
    details.format === "club_match"
      ? clubs.map(({ club, name }) => {
          const users = entrants.filter((user) => event.club_of[user] === club);
          return { title: `${name}: ${users.length} of ${places / 2} places taken`, users };
        })
      : [{ title: `${entrants.length} of ${places} places taken`, users: entrants }],
  );

  const partiesOf = (users: string[]) =>
    users.map((user) => event.parties.find((party) => party.includes(user)) ?? [user]).filter(([first], at) => first === users[at]);
</script>

{#snippet list(title: string, users: string[])}
  <h3>{title}</h3>
  <ol>
    {#each partiesOf(users) as party (party[0])}
      <li class={{ mine: party.includes(session.user?.id ?? "") }}>
        {#each party as user, at (user)}
          {at ? "&" : ""}
          <bdi>{personName(user)}</bdi>
          {#if event.checked_in.includes(user)}<Icon path={icons.check} /><span class="visually-hidden">checked in</span>{/if}
        {/each}
      </li>
    {/each}
  </ol>
{/snippet}

{#each groups as { title, users }, at (at)}{@render list(title, users)}{/each}
{#if event.waiting_list.length}{@render list("Waiting list, in order", event.waiting_list)}{/if}
{#if event.checked_in.length}<p>{event.checked_in.length} checked in, shown by a tick.</p>{/if}

<style>
  h3 {
    font: 700 1rem var(--font-body);
  }
  ol,
  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  li {
    gap: 0 var(--space-1);
    align-items: center;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--sea);
  }
  .mine {
    color: var(--accent);
  }
  p {
    color: var(--muted);
  }
</style>
