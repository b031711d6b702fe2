<script lang="ts">
  import Confirm from "@/ui/Confirm.svelte";
  import { request } from "@/wire/server";
  import { clubOfTeam } from "../details";
  import PersonField from "./PersonField.svelte";
  import type { ToolProps } from "./props";

  const { followed, onclose }: ToolProps = $props();
  const { details } = $derived(followed);
  const { tournament, entrants, event, teams, status } = $derived(details);
  const isOwn = (club?: string) => !club || event.organises.includes(club);
  const users = $derived(
    status === "open"
      ? [...entrants, ...event.waiting_list].filter((one) => isOwn(event.club_of[one]))
      : teams.filter((_, team) => isOwn(clubOfTeam(details, team)?.club)).flatMap((team) => team.flatMap(({ user }) => user ?? [])),
  );
  let user = $state("");

  const act = async () => followed.show(await request({ type: "tournament.remove", tournament, user }));
</script>

<Confirm title="Remove someone" label="Remove" danger {act} {onclose}>
  <PersonField label="Player" {users} bind:value={user} />
  <p>
    {#if status === "open"}
      Their place goes to anyone who is waiting.
    {:else if details.team_size > 1}
      Their partner plays on with a computer, unless you bring in a substitute.
    {:else}
      They forfeit the games that they have left.
    {/if}
  </p>
</Confirm>
