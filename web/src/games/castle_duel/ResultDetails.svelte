<script lang="ts">
  import type { ResultProps } from "../contract";
  import type { Types } from "./generated";
  import { finishOf, rowsOf } from "./summary";
  import { nameOf } from "./words";

  const { update, players }: ResultProps<Types> = $props();
  const finish = $derived(finishOf({ update, players }));
  const rows = $derived(rowsOf({ update, players }));
</script>

{#if finish}<p>{finish}</p>{/if}
<table>
  <thead>
    <tr>
      <td></td>
      {#each players as player (player.seat)}
        <th scope="col" style:color="var(--side-{player.seat})"><bdi>{nameOf(player)}</bdi></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [label, ...values] (label)}
      <tr>
        <th scope="row">{label}</th>
        {#each values as value, seat (seat)}<td>{value}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  p {
    margin-bottom: var(--space-2);
    text-align: center;
    overflow-wrap: anywhere;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }
  th,
  td {
    padding: var(--space-1);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  thead td {
    width: 7.5rem;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tbody th {
    color: var(--muted);
    font-weight: 400;
    text-align: left;
  }
</style>
