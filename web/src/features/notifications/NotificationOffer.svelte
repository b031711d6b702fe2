<!-- @component On every page: keeps the subscription current, and offers one while the player waits for a match. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { address } from "@/app/router.svelte";
  import Button from "@/ui/Button.svelte";
  import Callout from "@/ui/Callout.svelte";
  import { icons } from "@/ui/icons";
  import { Remembered } from "@/ui/remembered.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import { session } from "@/wire/session.svelte";
  import { queue } from "../queue/queue.svelte";
  import { places } from "../tournaments/places.svelte";
  import { notifications } from "./notifications.svelte";

  const answered = new Remembered("notificationsOffered", false);
  const me = $derived(session.user?.id);
  const isSettled = $derived(session.isChecked && !session.isUnknown);
  const isWaiting = $derived(
    queue.ticket !== null ||
      [...places.values()].some(({ tournament, call }) => !call && address.path === `/tournaments/${tournament}`),
  );
  const isPossible = $derived(["yes", "needs_install"].includes(notifications.support));

  async function accept() {
    await notifications.turnOn();
    answered.on = true;
    if (notifications.isOn) toast("Notifications are on. Your account page can turn them off.", "good");
  }

  function explain() {
    answered.on = true;
    queue.shown = null;
  }

  $effect(() => notifications.followTaps());
  $effect(() => {
    // The next visit tries again.
    if (me || isSettled) untrack(() => notifications.renew()).catch(() => {});
  });
</script>

{#if isWaiting && isPossible && !notifications.isOn && !answered.on}
  <Callout label="Notifications">
    Get a notification when your table is ready?
    {#snippet actions()}
      {#if notifications.support === "yes"}
        <Button size="small" variant="primary" onclick={accept}>Notify me</Button>
      {:else}
        <Button size="small" variant="primary" href="/account" onclick={explain}>See how</Button>
      {/if}
      <Button size="small" variant="ghost" icon={icons.close} aria-label="No thanks" onclick={() => (answered.on = true)} />
    {/snippet}
  </Callout>
{/if}
