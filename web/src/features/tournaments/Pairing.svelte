<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Icon from "@/ui/Icon.svelte";
  import { icons } from "@/ui/icons";
  import type { BracketPairing, Occupant } from "@/wire/generated/tournaments";
  import { session } from "@/wire/session.svelte";
  import { teamName } from "./words";

  const OUTCOMES = { played: "", bye: "", forfeit: "Won by forfeit", tie_break: "Drawn: the better seed won" };

  const { pairing, teams }: { pairing: BracketPairing; teams: Occupant[][] } = $props();
  const { winner, outcome, rooms, live, awaited } = $derived(pairing);
  const isMine = (team: number | null) => teams[team ?? -1]?.some(({ user }) => user === session.user?.id);

  function note(): string {
    if (outcome) return OUTCOMES[outcome] || (rooms.length > 1 ? "Won in a replay" : "");
    if (live) return rooms.length > 1 ? "Replay being played" : "Being played";
    return awaited.length ? `Waiting for ${awaited.length} to come` : "";
  }
</script>

<li class={{ live }}>
  {#each pairing.teams as team, slot (slot)}
    <div class={["team", { mine: isMine(team), faint: team === null || (winner ?? team) !== team }]}>
      <small>{#if team !== null}<span class="visually-hidden">Seed </span>{team + 1}{/if}</small>
      <bdi>{team === null ? (outcome === "bye" ? "Bye" : "To be decided") : teamName(teams[team] ?? [])}</bdi>
      {#if team !== null && team === winner}<Icon path={icons.check} /><span class="visually-hidden">won</span>{/if}
    </div>
  {/each}
  {#if note() || rooms.length}
    <div class="foot">
      <span>{note()}</span>
      {#if live}
        <Button size="small" variant="primary" icon={icons.eye} href="/room/{rooms.at(-1)}">
          {pairing.teams.some(isMine) ? "Return" : "Watch"}
        </Button>
      {:else if rooms.length}
        <a href="/room/{rooms.at(-1)}">Result</a>
      {/if}
    </div>
  {/if}
</li>

<style>
  li {
    display: grid;
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sea);
  }
  .live {
    border-color: var(--accent);
  }
  .team,
  .foot {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 34px;
  }
  .team {
    font-weight: 700;
  }
  .team + .team {
    border-top: 1px solid var(--line);
  }
  .faint {
    color: var(--muted);
    font-weight: 400;
  }
  .mine {
    color: var(--accent);
  }
  small {
    min-width: 1rem;
    color: var(--muted);
  }
  bdi {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .foot {
    justify-content: space-between;
    color: var(--muted);
    font-size: var(--text-sm);
  }
  a {
    padding-block: 6px;
  }
</style>
