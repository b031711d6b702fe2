<script lang="ts">
  import { counted } from "@/ui/words";
  import type { MyClub } from "@/wire/generated/clubs";
  import ClubBadge from "./ClubBadge.svelte";

  const { clubs }: { clubs: MyClub[] } = $props();
</script>

<ul>
  {#each clubs as { club, role, members, requests } (club.club)}
    <li>
      <a href="/clubs/{club.club}">
        <ClubBadge badge={club.badge} size={44} />
        <span>
          <b><bdi>{club.name}</bdi></b>
          <small>
            {role ? counted(members, "member") : "Waiting for approval"}{role === "organiser" ? " · You organise" : ""}
          </small>
          {#if requests}<small class="asking">{counted(requests, "person asks", "people ask")} to join</small>{/if}
        </span>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sea);
    color: var(--text);
    text-decoration: none;
  }
  a:hover {
    background: var(--surface-raised);
  }
  span {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--muted);
  }
  .asking {
    color: var(--accent);
    font-weight: 700;
  }
</style>
