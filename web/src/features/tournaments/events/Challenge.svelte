<!-- @component A club match with no opponent yet: the host sends its link, and another club's organiser accepts. -->
<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Confirm from "@/ui/Confirm.svelte";
  import Field from "@/ui/Field.svelte";
  import Panel from "@/ui/Panel.svelte";
  import Pending from "@/ui/Pending.svelte";
  import { fetched } from "@/wire/fetched.svelte";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import type { FollowedEvent } from "./followedEvent.svelte";
  import ShareLink from "./ShareLink.svelte";

  const { followed, key }: { followed: FollowedEvent; key?: string } = $props();
  const { tournament, name, clubs, event } = $derived(followed.details);
  const host = $derived(clubs[0]);
  const mine = fetched(async () => (key ? (await request({ type: "club.mine" })).clubs : []), "club.changed");
  const organised = $derived(
    (mine.value ?? []).filter(({ club, role }) => role === "organiser" && club.club !== host?.club).map(({ club }) => club),
  );
  let chosen = $state<string>();
  const club = $derived(organised.find(({ club }) => club === chosen) ?? organised[0]);
  let isAsking = $state(false);

  const accept = async () =>
    followed.show(await request({ type: "tournament.accept", tournament, club: club?.club ?? "", key: key ?? "" }));
</script>

<Panel title="Challenge">
  {#if club}
    <p><bdi>{host?.name}</bdi> challenges you, on the terms below.</p>
    {#if organised.length > 1}
      <Field label="Your club">
        <select bind:value={() => club.club, (value) => (chosen = value)}>
          {#each organised as { club, name } (club)}<option value={club}>{name}</option>{/each}
        </select>
      </Field>
    {/if}
    <Button variant="primary" onclick={() => (isAsking = true)}>Accept the challenge</Button>
  {:else if event.challenge}
    <ShareLink
      label="Send this link to the other club's organiser"
      hint="The first to accept is your opponent. Entries open then."
      text="{host?.name} challenges your club: {name}."
      path="/tournaments/{tournament}?challenge={event.challenge}"
    />
  {:else if !key}
    <p>Entries open once another club has accepted.</p>
  {:else if mine.value}
    <p>Only an organiser of another club can accept. Send this page's link to yours, or make a club first.</p>
    {#if !session.user?.username}<Button href="/login">Log in</Button>{/if}
    <Button href="/clubs">Your clubs</Button>
  {:else}
    <Pending answer={mine} />
  {/if}
</Panel>

{#if isAsking}
  <Confirm title="Accept?" label="Accept" act={accept} onclose={() => (isAsking = false)}>
    <p><bdi>{club?.name}</bdi> plays <bdi>{host?.name}</bdi>, and both clubs' members can enter at once.</p>
  </Confirm>
{/if}
