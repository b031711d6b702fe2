<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import { copyLink } from "@/ui/clipboard";
  import Column from "@/ui/Column.svelte";
  import Field from "@/ui/Field.svelte";
  import Form from "@/ui/Form.svelte";
  import { icons } from "@/ui/icons";
  import Loading from "@/ui/Loading.svelte";
  import Panel from "@/ui/Panel.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import { isPageVisible, poll } from "@/wire/refreshing";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import { friendLists, refreshFriends, refreshQuietly } from "./friends.svelte";
  import People from "./People.svelte";

  /** Nothing is pushed when a friend comes or goes. */
  const PRESENCE_POLL_MS = 10_000;

  const lists = $derived(friendLists());
  let username = $state("");

  $effect(() => poll(refreshQuietly, PRESENCE_POLL_MS, isPageVisible));

  async function ask() {
    const { relation } = await request({ type: "friend.add", username });
    if (relation === "outgoing") toast("Request sent", "good");
    username = "";
    await refreshFriends();
  }
</script>

{#snippet panel(title: string, people: { id: string; name: string }[])}
  {#if people.length}<Panel {title}><People {people} /></Panel>{/if}
{/snippet}

{#if lists}
  <Column title="Friends">
    {@render panel("Asking to be friends", lists.incoming)}
    {@render panel("Your friends", lists.friends)}
    <Panel title="Add a friend">
      <Form label="Send request" submit={ask}>
        <Field label="Their username" hint="You can also add anyone at your table, from its menu." stacked>
          <input bind:value={username} maxlength="33" autocapitalize="none" autocomplete="off" required />
        </Field>
      </Form>
      <Button icon={icons.copy} onclick={() => copyLink(`${location.origin}/profile/${session.user?.id}`)}>
        Copy a link to add me
      </Button>
    </Panel>
    {@render panel("Waiting for an answer", lists.outgoing)}
    {@render panel("Blocked", lists.blocked)}
  </Column>
{:else}
  <Loading />
{/if}
