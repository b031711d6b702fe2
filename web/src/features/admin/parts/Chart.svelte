<!-- @component One or two figures over time, with their present values, or those under the pointer. -->
<script lang="ts">
  import Panel from "@/ui/Panel.svelte";
  import type { Load, Reading } from "@/wire/generated/admin_health";
  import { rounded } from "../words";

  const HEIGHT = 130;
  const [LEFT, RIGHT, TOP, BOTTOM] = [38, 4, 8, 22];
  const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
  /** A reading that is older than this is not the present. */
  const FRESH_MS = 20_000;

  interface Props {
    title: string;
    load: Load;
    minutes: number;
    series: { field: Exclude<keyof Reading, "at">; label: string }[];
  }

  const { title, load, minutes, series }: Props = $props();
  let width = $state(300);
  let pointer = $state<number | null>(null);

  const end = $derived(Date.parse(load.now));
  const start = $derived(end - minutes * 60_000);
  const peak = $derived(
    Math.max(0, ...load.history.flatMap((one) => series.map(({ field }) => one[field] ?? 0))),
  );
  const ceiling = $derived.by(() => {
    const power = 10 ** Math.floor(Math.log10(Math.max(peak, 1)));
    return power * ([2, 4, 6, 8].find((step) => step * power >= peak) ?? 10);
  });
  const pointed = $derived.by(() => {
    const at = pointer;
    if (at === null) return undefined;
    return [...load.history].sort((a, b) => Math.abs(x(a) - at) - Math.abs(x(b) - at))[0];
  });
  const shown = $derived(
    pointed ?? (load.latest && end - Date.parse(load.latest.at) < FRESH_MS ? load.latest : null),
  );

  const x = ({ at }: Reading) =>
    LEFT + Math.max(0, (Date.parse(at) - start) / (end - start)) * (width - LEFT - RIGHT);
  const y = (value: number) => TOP + (1 - value / ceiling) * (HEIGHT - TOP - BOTTOM);

  /** The line breaks where there is no value, and where the server took no readings. */
  function line(field: Props["series"][number]["field"]): string {
    let previous = -Infinity;
    const steps = load.history.map((reading) => {
      const [value, at] = [reading[field], Date.parse(reading.at)];
      if (value === null) return "";
      const point = `${x(reading).toFixed(1)} ${y(value).toFixed(1)}`;
      const joins = at - previous <= 2000 * load.step_seconds;
      previous = at;
      return joins ? `L${point}` : `M${point}h0.01`;
    });
    return steps.join("");
  }
</script>

<Panel {title}>
  <p>
    {#each series as { field, label }, index (field)}
      {const value = $derived(shown?.[field] ?? null)}
      <span style:--colour="var(--side-{index})">
        <b>{value === null ? "–" : rounded(value)}</b>
        <small>{label}</small>
      </span>
    {/each}
    <small class="moment">{pointed ? CLOCK.format(new Date(pointed.at)) : "Now"}</small>
  </p>
  <div bind:clientWidth={width}>
    <svg
      width="100%"
      height={HEIGHT}
      role="img"
      aria-label="{title} over time. The peak was {rounded(peak)}."
      onpointermove={(event) => (pointer = event.clientX - event.currentTarget.getBoundingClientRect().left)}
      onpointerleave={() => (pointer = null)}
    >
      {#each [0, 0.5, 1] as part (part)}
        <path class="rule" d="M{LEFT} {y(part * ceiling)}H{width - RIGHT}" />
        <text x={LEFT - 6} y={y(part * ceiling) + 4} text-anchor="end">
          {(part * ceiling).toLocaleString("en", { notation: "compact" })}
        </text>
        <text
          x={LEFT + part * (width - LEFT - RIGHT)}
          y={HEIGHT - 3}
          text-anchor={["start", "middle", "end"][part * 2]}
        >
          {CLOCK.format(start + part * (end - start))}
        </text>
      {/each}
      {#if pointed}<path class="rule" d="M{x(pointed)} {TOP}V{y(0)}" />{/if}
      {#each series as { field }, index (field)}
        <path class="series" d={line(field)} stroke="var(--side-{index})" />
      {/each}
    </svg>
  </div>
</Panel>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    align-items: baseline;
  }
  b {
    color: var(--colour);
    font-size: var(--text-xl);
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .moment {
    margin-left: auto;
  }
  svg {
    display: block;
    touch-action: pan-y;
  }
  text {
    fill: var(--muted);
    font-size: var(--text-xs);
  }
  .rule {
    stroke: var(--line);
  }
  .series {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
</style>
