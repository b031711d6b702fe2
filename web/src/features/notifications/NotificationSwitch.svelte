<script lang="ts">
  import Field from "@/ui/Field.svelte";
  import Panel from "@/ui/Panel.svelte";
  import { toastFailure } from "@/ui/toasts.svelte";
  import { notifications } from "./notifications.svelte";

  const OBSTACLES = {
    blocked: "This browser blocks notifications from here. Allow them in its settings for this site, then reload.",
    needs_install:
      "On an iPhone or iPad, tap Share, then Add to Home Screen. Open the app from there, log in if it asks, and turn notifications on here.",
    needs_https: "Notifications need an address that begins with https.",
    no: "This browser has no notifications. If a chat app opened it, open the link in your own browser.",
  };
  let busy = $state(false);

  async function change({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
    busy = true;
    await (box.checked ? notifications.turnOn() : notifications.turnOff()).catch(toastFailure);
    box.checked = notifications.isOn;
    busy = false;
  }
</script>

<Panel title="Notifications">
  {#if notifications.support === "yes"}
    <Field label="Notify me on this device" hint="When your table is ready, an event starts soon or a friend invites you.">
      <input type="checkbox" checked={notifications.isOn} disabled={busy} onchange={change} />
    </Field>
  {:else}
    <p>{OBSTACLES[notifications.support]}</p>
  {/if}
</Panel>

<style>
  input {
    flex: none;
  }
</style>
