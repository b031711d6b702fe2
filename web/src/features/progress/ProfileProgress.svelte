<!-- @component A user's level, ratings, record, partnerships, awards and recent matches, for their profile. -->
<script lang="ts">
  import Panel from "@/ui/Panel.svelte";
  import Pending from "@/ui/Pending.svelte";
  import { fetched } from "@/wire/fetched.svelte";
  import { request } from "@/wire/server";
  import ProfileLadders from "../ladder/ProfileLadders.svelte";
  import Trophies from "../tournaments/Trophies.svelte";
  import Awards from "./Awards.svelte";
  import LevelBar from "./LevelBar.svelte";
  import RecentMatches from "./RecentMatches.svelte";
  import Records from "./Records.svelte";
  import SharedRecords from "./SharedRecords.svelte";

  const { user }: { user: string } = $props();
  const progress = fetched(() => request({ type: "progress.get", user }), "progress.made");
</script>

{#if !progress.value}<Pending answer={progress} />{/if}
<!-- The parts ask for their own records meanwhile, which spares a phone a round trip. -->
<div style:display={progress.value ? undefined : "none"}>
  {#if progress.value}
    <Panel title="Level and record">
      <LevelBar level={progress.value.level} />
      <Records records={progress.value.records} />
    </Panel>
  {/if}
  <ProfileLadders {user} />
  <SharedRecords {user} />
  <Trophies {user} />
  {#if progress.value}<Awards awards={progress.value.awards} />{/if}
  <RecentMatches {user} />
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
  }
</style>
