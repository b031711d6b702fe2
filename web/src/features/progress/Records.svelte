<script lang="ts">
  import { GAMES } from "@/games/registry";
  import type { GameRecord } from "@/wire/generated/progress";

  const { records }: { records: GameRecord[] } = $props();
</script>

<table>
  <thead>
    <tr><th>Game</th><th>Rating</th><th>Won</th><th>Drew</th><th>Lost</th></tr>
  </thead>
  <tbody>
    {#each GAMES as { id, title } (id)}
      {const record = $derived(records.find(({ game }) => game === id))}
      <tr>
        <th scope="row">{title}</th>
        <td>
          {#if record?.rated}
            <a href="/leaderboards/{id}">{record.rating}{record.provisional ? "?" : ""}</a>
          {:else}–{/if}
        </td>
        <td>{record?.won ?? 0}</td>
        <td>{record?.drawn ?? 0}</td>
        <td>{record?.lost ?? 0}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if records.some(({ rated, provisional }) => rated && provisional)}
  <small>A rating with ? rests on only a few matches, and is not yet ranked.</small>
{/if}

<style>
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 6px 0 6px 6px;
    text-align: right;
  }
  th:first-child {
    padding-left: 0;
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  thead,
  small {
    color: var(--muted);
    font-size: var(--text-sm);
  }
</style>
