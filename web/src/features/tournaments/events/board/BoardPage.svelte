<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { address } from "@/app/router.svelte";
  import Button from "@/ui/Button.svelte";
  import CalloutArea from "@/ui/CalloutArea.svelte";
  import Loading from "@/ui/Loading.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { woke } from "@/wire/connection";
  import { together } from "@/wire/refreshing";
  import { LiveBoard } from "../liveBoard.svelte";
  import Board from "./Board.svelte";

  const { params }: { params: Record<string, string> } = $props();
  const tournament = untrack(() => params.id ?? "");
  const live = new LiveBoard(tournament, /[?&]key=([\w-]{1,64})/.exec(address.query)?.[1]);
  const { board, refusal, scores } = $derived(live);

  onMount(() => together(live.follow(), keepScreenOn()));

  /** Nobody touches the screen in a bar. The browser drops the lock whenever the page is hidden, and has none on plain HTTP. */
  function keepScreenOn(): () => void {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    function take() {
      release();
      lock = navigator.wakeLock?.request("screen").catch(() => null);
    }
    take();
    return together(woke.add(take), release);
  }
</script>

<div class="screen">
  <div class="pinned"><CalloutArea /></div>
  {#if board}
    {#if refusal}<p role="status">These scores may be out of date. {refusal.message}</p>{/if}
    <Board {tournament} {board} {scores} />
  {:else if refusal?.code === "members_only"}
    <Notice
      title="This board needs its key"
      text="Ask a member to open the live board from the event's page, and to send you that link."
    />
  {:else if refusal}
    <Notice title="This board cannot be shown" text={refusal.message}>
      <Button variant="primary" href="/">Go to the games</Button>
    </Notice>
  {:else}
    <Loading />
  {/if}
</div>

<style>
  .screen {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
  }
  .pinned {
    position: fixed;
    inset: env(safe-area-inset-top) 0 auto;
    z-index: 20;
  }
  p {
    color: var(--bad);
    text-align: center;
  }
</style>
