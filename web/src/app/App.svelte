<script lang="ts">
  import Slot from "@/features/Slot.svelte";
  import { unlockSound } from "@/sound/speaker";
  import { announcements } from "@/ui/announcer.svelte";
  import Button from "@/ui/Button.svelte";
  import Deferred from "@/ui/Deferred.svelte";
  import Notice from "@/ui/Notice.svelte";
  import Toasts from "@/ui/Toasts.svelte";
  import { session } from "@/wire/session.svelte";
  import ConnectionBanner from "./ConnectionBanner.svelte";
  import Frame from "./Frame.svelte";
  import { address, followLink, matchRoute, navigate, readAddress } from "./router.svelte";
  import { ROUTES } from "./routes";

  const found = $derived(matchRoute(ROUTES, address.path));

  $effect.pre(() => {
    document.title = found?.route.title ? `${found.route.title} · Hangjack` : "Hangjack";
  });

  function carryOn() {
    navigate("/");
    session.ended = false;
  }
</script>

<svelte:window onpopstate={readAddress} onpointerup={unlockSound} onkeydown={unlockSound} />
<svelte:document onclick={followLink} />

{#snippet page()}
  {#key address.path}
    {#if found}
      <Deferred load={found.route.page} props={{ params: found.params }} />
    {:else}
      <Notice title="No such page" text="The link may be mistyped or out of date.">
        <Button variant="primary" href="/">Go to the games</Button>
      </Notice>
    {/if}
  {/key}
{/snippet}

{#if session.ended}
  <main>
    <Notice title="Your session has ended" text="You were logged out, here or on another device.">
      <Button variant="primary" onclick={carryOn}>Go to the games</Button>
    </Notice>
  </main>
{:else}
  {#key session.changes}
    {#if found?.route.bare}
      {@render page()}
    {:else}
      <Frame>{@render page()}</Frame>
    {/if}
    <Slot name="overlay" props={{}} />
  {/key}
{/if}

<ConnectionBanner />
<Toasts />
<div class="visually-hidden" role="log" aria-label="Announcements">
  {#each announcements.recent as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  /* Keeps the announcements from making the page longer than the window. */
  div {
    top: 0;
  }
</style>
