<!-- @component A choice of one person, by name. Nobody is chosen at first, so that a slip picks nobody. -->
<script lang="ts">
  import { personOf } from "@/people/names.svelte";
  import Field from "@/ui/Field.svelte";
  import { personName } from "../../words";

  let { label, users, value = $bindable() }: { label: string; users: string[]; value: string } = $props();
  const choices = $derived(
    users
      .map((user) => ({ user, name: personName(user), username: personOf(user)?.username }))
      .sort((one, other) => one.name.localeCompare(other.name)),
  );
</script>

<Field {label} stacked>
  <select required bind:value>
    <option value="" disabled>Choose…</option>
    {#each choices as { user, name, username } (user)}
      <option value={user}>{username ? `${name} (@${username})` : name}</option>
    {/each}
  </select>
</Field>
