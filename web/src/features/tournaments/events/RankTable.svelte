<!-- @component Names in order, with columns of figures. A phone leaves out the `minor` ones. -->
<script lang="ts">
  interface Props {
    /** What the names are, such as "Pair". */
    noun: string;
    columns: { title: string; short: string; minor?: boolean; main?: boolean }[];
    rows: { key: string | number; rank: number; name: string; note?: string; mine: boolean; cells: (string | number)[] }[];
  }

  const { noun, columns, rows }: Props = $props();
</script>

<table>
  <thead>
    <tr>
      <th scope="col"><span aria-hidden="true">#</span><span class="visually-hidden">Rank</span></th>
      <th scope="col" class="name">{noun}</th>
      {#each columns as { title, short, minor } (title)}
        <th scope="col" class={{ minor }}>
          <span class="short" aria-hidden="true">{short}</span><span class="long">{title}</span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { key, rank, name, note, mine, cells } (key)}
      <tr class={{ mine }}>
        <td>{rank}</td>
        <th scope="row" class="name"><bdi>{name}</bdi>{#if note}<small>{note}</small>{/if}</th>
        {#each columns as { title, minor, main }, at (title)}<td class={{ minor, main }}>{cells[at]}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
<small class="short" aria-hidden="true">
  {columns
    .filter(({ minor, short, title }) => !minor && short !== title)
    .map(({ short, title }) => `${short}: ${title.toLowerCase()}`)
    .join(" · ")}
</small>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: var(--space-2) 5px;
    text-align: end;
    white-space: nowrap;
  }
  thead,
  small {
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 400;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .name {
    width: 100%;
    line-height: 1.2;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .name small {
    display: block;
  }
  .main {
    font-weight: 700;
  }
  .mine {
    background: var(--sea);
    color: var(--accent);
  }
  @media (width < 900px) {
    .minor {
      display: none;
    }
    .long {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @media (width >= 900px) {
    .short {
      display: none;
    }
    th,
    td {
      padding-inline: var(--space-2);
    }
  }
</style>
