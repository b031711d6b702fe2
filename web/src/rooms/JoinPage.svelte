<script lang="ts">
  import { onMount } from "svelte";
  import { navigate } from "@/app/router.svelte";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import Loading from "@/ui/Loading.svelte";
  import Notice from "@/ui/Notice.svelte";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { explain, Refusal } from "@/wire/refusal";
  import { request } from "@/wire/server";
  import { contributeEntropy } from "./entropy";

  const { params }: { params: Record<string, string> } = $props();
  let problem = $state<{ text: string; room?: RoomDetails } | null>(null);
  let hasLeft = false;

  async function join() {
    const code = (params.code ?? "").replace(/\s/g, "");
    problem = /^[a-z]{4}$/i.test(code) ? null : { text: "A room code is four letters." };
    if (problem) return;
    try {
      const { room, commitment } = await request({ type: "room.join", code });
      await contributeEntropy(room, commitment);
      if (!hasLeft) navigate(`/room/${room}`, { replace: true });
    } catch (failure) {
      const isFinal = failure instanceof Refusal && !failure.retryable;
      const found = isFinal ? await request({ type: "room.get", code }).catch(() => null) : null;
      problem = { text: explain(failure), room: found?.details };
    }
  }

  onMount(() => {
    void join();
    return () => (hasLeft = true);
  });
</script>

{#if problem}
  <Notice title="No seat for you here" text={problem.text}>
    {#if problem.room && problem.room.options.spectators !== false}
      <Button variant="primary" icon={icons.eye} href="/room/{problem.room.room}">Watch</Button>
    {/if}
    <Button onclick={join}>Try again</Button>
    <Button href="/">Go to the games</Button>
  </Notice>
{:else}
  <Loading text="Finding your seat…" />
{/if}
