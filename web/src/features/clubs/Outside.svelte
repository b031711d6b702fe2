<!-- @component A club as someone who is not a member sees it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { ClubCard } from "@/wire/generated/clubs";
  import ClubBadge from "./ClubBadge.svelte";

  const { club, text, children }: { club: ClubCard; text: string; children: Snippet } = $props();
</script>

<section>
  <header>
    <ClubBadge badge={club.badge} size={112} />
    <h1><bdi>{club.name}</bdi></h1>
    <p role="status">{text}</p>
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    max-width: 24rem;
    margin: var(--space-4) auto 0;
  }
  header {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    overflow-wrap: anywhere;
    text-align: center;
  }
  h1 {
    font-size: var(--text-xl);
  }
  p {
    color: var(--muted);
  }
</style>
