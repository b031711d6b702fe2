<script lang="ts">
  import { address } from "@/app/router.svelte";
  import Field from "@/ui/Field.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { counted, when } from "@/ui/words";
  import ClubBadge from "../clubs/ClubBadge.svelte";
  import Action from "./parts/Action.svelte";
  import Loaded from "./parts/Loaded.svelte";
  import Person from "./parts/Person.svelte";
  import Rows from "./parts/Rows.svelte";
  import Search from "./parts/Search.svelte";
  import Tag from "./parts/Tag.svelte";
  import { ask, polled, SLOW_REFRESH_MS } from "./requests.svelte";

  const MAX_FOUND = 100;
  const MAX_NAME_CHARS = 32;

  let text = $state(new URLSearchParams(address.query).get("find") ?? "");
  let name = $state("");
  const answer = polled(() => ask({ type: "admin.find_clubs", text }), SLOW_REFRESH_MS);

  async function rename(club: string, reason: string) {
    await ask({ type: "admin.rename_club", club, name, reason });
    name = "";
    return "The club is renamed.";
  }

  async function close(club: string, reason: string) {
    await ask({ type: "admin.close_club", club, reason });
    return "The club has closed.";
  }
</script>

<div class="line"><Search label="Name, link or a member's id" bind:value={text} /></div>
<Loaded {answer}>
  {#snippet children({ clubs })}
    <Rows items={clubs} key={({ club }) => club.club}>
      {#snippet row({ club, closed, members, organisers, founded_at })}
        <span class="line">
          <ClubBadge badge={club.badge} size={28} /><b><bdi>{club.name}</bdi></b>
          {#if closed}<Tag text="Closed" />{/if}
        </span>
        <small>{counted(members, "member")}, made {when(founded_at)}</small>
        <span class="line">{#each organisers as user (user)}<Person {user} />{/each}</span>
      {/snippet}
      {#snippet end({ club, closed })}
        <Action
          label="Rename"
          title="Rename {club.name}?"
          text="The name changes everywhere, past events too. Its organisers can change it again."
          reason="required"
          act={(reason) => rename(club.club, reason)}
        >
          <Field label="New name" stacked><input bind:value={name} maxlength={MAX_NAME_CHARS} required /></Field>
        </Action>
        {#if !closed}
          <Action
            label="Close"
            title="Close {club.name}?"
            text="This cannot be undone. Its link stops working, its events are cancelled and its announcements are deleted."
            confirm="Close the club"
            danger
            reason="required"
            act={(reason) => close(club.club, reason)}
          />
        {/if}
      {/snippet}
      {#snippet empty()}<Notice title={text ? "No club matches" : "No clubs yet"} />{/snippet}
    </Rows>
    {#if clubs.length === MAX_FOUND}<small>These are the newest {MAX_FOUND}. Search to find others.</small>{/if}
  {/snippet}
</Loaded>
