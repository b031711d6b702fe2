<!-- @component The newest announcement, with the earlier ones a tap away. -->
<script lang="ts">
  import { lookUpNames, nameOf } from "@/people/names.svelte";
  import Button from "@/ui/Button.svelte";
  import Confirm from "@/ui/Confirm.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import Form from "@/ui/Form.svelte";
  import { when } from "@/ui/words";
  import type { ClubAnnouncement } from "@/wire/generated/clubs";
  import { request } from "@/wire/server";

  const MAX_CHARS = 500;
  const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";
  const HORN = "M4 10v4h3l11 5V5L7 10zM8 15l1 5h3l-1-4M21 10v4";

  interface Props {
    club: string;
    announcements: ClubAnnouncement[];
    isOrganiser: boolean;
    refresh: () => Promise<void>;
  }

  const { club, announcements, isOrganiser, refresh }: Props = $props();
  let showsAll = $state(false);
  let isWriting = $state(false);
  let draft = $state("");
  let doomed = $state.raw<ClubAnnouncement | null>(null);

  $effect(() => void lookUpNames(announcements.map(({ author }) => author).filter((user) => !nameOf(user))));

  async function post() {
    await request({ type: "club.announce", club, text: draft });
    [isWriting, draft] = [false, ""];
    await refresh();
  }

  async function retract(number: number) {
    await request({ type: "club.retract", club, number });
    await refresh();
  }
</script>

{#if announcements.length || isOrganiser}
  <section aria-label="Announcements from the organisers">
    {#each showsAll ? announcements : announcements.slice(0, 1) as one (one.number)}
      <article>
        <p dir="auto">{one.text}</p>
        <small><bdi>{nameOf(one.author) ?? "An organiser"}</bdi>, {when(one.at)}</small>
        {#if isOrganiser}
          <Button size="small" variant="ghost" icon={BIN} aria-label="Delete this announcement" onclick={() => (doomed = one)} />
        {/if}
      </article>
    {/each}
    <div class="actions">
      {#if isOrganiser}<Button size="small" icon={HORN} onclick={() => (isWriting = true)}>Announce</Button>{/if}
      {#if announcements.length > 1}
        <Button size="small" variant="ghost" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
          {showsAll ? "Show only the newest" : `${announcements.length - 1} earlier`}
        </Button>
      {/if}
    </div>
  </section>
{/if}

{#if isWriting}
  <Dialog title="Announce" onclose={() => (isWriting = false)}>
    <Form label="Post" submit={post}>
      <Field label="Announcement" hint="Members see it at the top of the club's page. The newest 20 are kept." stacked>
        <textarea bind:value={draft} rows="4" maxlength={MAX_CHARS} dir="auto" required></textarea>
      </Field>
    </Form>
  </Dialog>
{:else if doomed}
  {const { number, text } = $derived(doomed)}
  <Confirm title="Delete this announcement?" label="Delete" danger act={() => retract(number)} onclose={() => (doomed = null)}>
    <p dir="auto">{text}</p>
  </Confirm>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-2);
  }
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding: var(--space-3) var(--space-2) var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--sand);
    color: var(--ink);
  }
  article > :global(.button.button) {
    grid-area: 1 / 2 / 3;
    margin-top: -6px;
    color: inherit;
  }
  p {
    overflow: hidden;
    font-weight: 600;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  small {
    grid-column: 1;
    color: var(--wood);
  }
  .actions {
    display: flex;
    gap: var(--space-2);
  }
  .actions:not(:has(> :global(*))) {
    display: none;
  }
</style>
