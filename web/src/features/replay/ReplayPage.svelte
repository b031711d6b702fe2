<script lang="ts">
  import { gameById } from "@/games/registry";
  import { lookUpNames } from "@/people/names.svelte";
  import Button from "@/ui/Button.svelte";
  import Loading from "@/ui/Loading.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { call } from "@/wire/http";
  import { explain, Refusal } from "@/wire/refusal";
  import ReplayViewer from "./ReplayViewer.svelte";

  const TITLES: Record<string, string> = {
    not_found: "No such match",
    not_finished: "No replay yet",
    sealed: "No replay yet",
    forbidden: "This replay is private",
  };

  const { params }: { params: Record<string, string> } = $props();
  let opening = $state.raw(open());

  async function open() {
    const room = params.room ?? "";
    if (!/^[\w-]{1,64}$/.test(room)) throw new Refusal("not_found", "The link may be mistyped or cut short.");
    const replay = await call("GET /api/v1/replay", { room });
    void lookUpNames(replay.seats.map(({ user }) => user));
    const game = gameById(replay.game);
    if (!game) throw new Refusal("unknown_game", "This game is new here. Reload the page to get it.");
    // Fetched along with the first frames. The table reports a failure.
    game.table().catch(() => {});
    return { replay, game };
  }
</script>

{#await opening}
  <main><Loading text="Finding the match…" /></main>
{:then { replay, game }}
  <ReplayViewer {replay} {game} />
{:catch failure}
  <main>
    <Notice title={TITLES[failure.code] ?? "This replay cannot be shown"} text={explain(failure)}>
      {#if failure.retryable || failure.code === "sealed"}
        <Button variant="primary" onclick={() => void (opening = open())}>Try again</Button>
      {:else if failure.code === "not_finished"}
        <Button variant="primary" href="/room/{params.room}">Go to the table</Button>
      {/if}
      <Button href="/">Go to the games</Button>
    </Notice>
  </main>
{/await}

<style>
  main {
    display: grid;
    min-height: 100dvh;
  }
</style>
