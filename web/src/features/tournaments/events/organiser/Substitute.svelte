<script lang="ts">
  import Confirm from "@/ui/Confirm.svelte";
  import Field from "@/ui/Field.svelte";
  import Pending from "@/ui/Pending.svelte";
  import { fetched } from "@/wire/fetched.svelte";
  import { request } from "@/wire/server";
  import { personName, teamName } from "../../words";
  import { clubOfTeam } from "../details";
  import { learnNames } from "../liveBoard.svelte";
  import PersonField from "./PersonField.svelte";
  import type { ToolProps } from "./props";

  const { followed, onclose }: ToolProps = $props();
  const { details } = $derived(followed);
  const { tournament, teams, event } = $derived(details);
  const seats = $derived(
    teams
      .flatMap((members, team) =>
        members.map(({ user }, place) => {
          const name = user ? personName(user) : `The computer in ${teamName(members)}`;
          return { key: `${team} ${place} ${user}`, team, user, name, club: clubOfTeam(details, team)?.club ?? "" };
        }),
      )
      .filter(({ club }) => event.organises.includes(club))
      .sort((one, other) => one.name.localeCompare(other.name)),
  );
  let chosen = $state("");
  let joining = $state("");
  const seat = $derived(seats.find(({ key }) => key === chosen));
  const club = $derived(seat?.club);
  const roster = fetched(async () => {
    const members = club ? (await request({ type: "club.roster", club })).members.map(({ user }) => user) : [];
    await learnNames(members);
    return { club, members };
  });
  const playing = $derived(new Set(teams.flat().map(({ user }) => user)));
  const free = $derived(roster.value?.members.filter((user) => user === seat?.user || !playing.has(user)) ?? []);

  async function act() {
    if (!seat) return;
    followed.show(await request({ type: "tournament.substitute", tournament, team: seat.team, leaving: seat.user, joining }));
  }
</script>

<Confirm title="Bring in a substitute" label="Substitute" {act} {onclose}>
  <Field label="Who goes off" stacked>
    <select required bind:value={chosen} onchange={() => (joining = "")}>
      <option value="" disabled>Choose…</option>
      {#each seats as { key, name } (key)}<option value={key}>{name}</option>{/each}
    </select>
  </Field>
  <PersonField label="Who comes in" users={roster.value?.club === club ? free : []} bind:value={joining} />
  {#if roster.problem}<Pending answer={roster} />{/if}
  <p>It holds from the team's next game. To bring back someone who has withdrawn, choose them twice.</p>
</Confirm>
