<!-- @component A player's name, leading to their page in the console. Null is a computer player. -->
<script lang="ts" module>
  import { lookUpNames, nameOf } from "@/people/names.svelte";

  const wanted: string[] = [];

  /** All the names of one render go in one request. Known names go too, as they may have changed. */
  function want(user: string) {
    if (wanted.push(user) === 1) queueMicrotask(() => lookUpNames(wanted.splice(0)));
  }
</script>

<script lang="ts">
  import Avatar from "@/ui/Avatar.svelte";

  const { user }: { user: string | null } = $props();
  const name = $derived(user ? nameOf(user) : "Computer");

  $effect(() => {
    if (user) want(user);
  });
</script>

<svelte:element this={user ? "a" : "span"} class="person" href={user && `/admin/players/${user}`}>
  <Avatar name={name ?? ""} {user} computer={!user} size={22} />
  <bdi>{name ?? "A player"}</bdi>
</svelte:element>

<style>
  .person {
    display: inline-flex;
    gap: 6px;
    align-items: center;
    min-height: 24px;
    color: var(--text);
    font-weight: 600;
    text-decoration-color: rgb(255 248 234 / 40%);
    text-underline-offset: 3px;
  }
  a:hover {
    color: var(--accent);
  }
</style>
