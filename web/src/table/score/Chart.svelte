<!-- @component Each side's total, deal by deal. A line is named at its end, not by its colour alone. -->
<script lang="ts">
  import { asScore } from "../../words/formats";
  import { t } from "../../words/words.svelte";

  interface Props {
    /** A line for each side: its totals, starting from before the first deal. */
    lines: { name: string; totals: number[]; mine: boolean }[];
    /** -1 where the lowest score leads. The best score is always at the top. */
    direction?: number;
    /** Leave out zero, where the totals lie far from it. */
    floating?: boolean;
    /** For a screen reader. By default it tells of a game's scores. */
    label?: string;
  }

  let { lines, direction = 1, floating = false, label }: Props = $props();

  const [RIGHT, MARGIN, LABEL, DIGIT] = [90, 9, 17, 10];
  let width = $state(300);
  let whole = $state(150);
  /** Less the numbers along the foot. */
  const height = $derived(whole - LABEL);
  const deals = $derived(lines[0].totals.length - 1);

  const values = $derived(lines.flatMap(({ totals }) => totals));
  const low = $derived(Math.min(floating ? Infinity : 0, ...values));
  const high = $derived(Math.max(low + 4, ...values));
  const levels = $derived(ticks(low, high, Math.min(4, Math.max(2, height / 30))));
  const left = $derived(6 + DIGIT * Math.max(...levels.map((level) => asScore(level).length)));
  const x = (deal: number) => left + (deal / Math.max(1, deals)) * (width - left - RIGHT);
  const behind = (total: number) => (direction < 0 ? total - low : high - total);
  const y = (total: number) => MARGIN + (behind(total) / (high - low)) * (height - 2 * MARGIN);

  /** Round whole numbers from `least` to `most`, with at most so many gaps between them. */
  function ticks(least: number, most: number, gaps: number): number[] {
    const power = 10 ** Math.floor(Math.log10(Math.max(1, (most - least) / gaps)));
    const step = [1, 2, 5, 10].map((times) => times * power).find((size) => (most - least) / size <= gaps)!;
    const first = Math.ceil(least / step);
    return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, tick) => (first + tick) * step);
  }

  /** The height of each line's name: at the line's end, but clear of the other names and of the edges. */
  const nameHeights = $derived.by(() => {
    const order = lines
      .map(({ totals }, line) => ({ line, at: y(totals.at(-1)!) }))
      .sort((one, other) => one.at - other.at);
    const heights: number[] = [];
    let above = -Infinity;
    order.forEach(({ line, at }, rank) => {
      const lowest = height - MARGIN - LABEL * (order.length - 1 - rank);
      heights[line] = above = Math.min(lowest, Math.max(at, above + LABEL));
    });
    return heights;
  });
</script>

<div bind:clientWidth={width} bind:clientHeight={whole} style:min-height="{LABEL * (lines.length + 1) + 2}px">
  <svg
    role="img"
    aria-label={label ??
      t("scores-chart-label", { ends: lines.map(({ name, totals }) => `${name} ${totals.at(-1)}`) })}
  >
    {#each levels as tick (tick)}
      <line x1={left} x2={width - RIGHT} y1={y(tick)} y2={y(tick)} class={{ zero: tick === 0 }} />
      <text class="tick" x={left - 5} y={y(tick)}>{asScore(tick)}</text>
    {/each}
    {#each ticks(1, deals, 5) as deal (deal)}
      <text class="tick deal" x={x(deal)} y={whole - LABEL / 2}>{deal}</text>
    {/each}
    {#each [...lines.entries()].reverse() as [line, { totals, mine }] (line)}
      {const end = $derived(y(totals.at(-1)!))}
      <g style:color="var(--series-{line})">
        <polyline
          points={totals.map((total, deal) => `${x(deal)},${y(total)}`).join(" ")}
          stroke-width={mine ? 3.2 : 1.8}
        />
        <path d="M{width - RIGHT} {end}L{width - RIGHT + 10} {nameHeights[line]}" />
        <circle cx={width - RIGHT} cy={end} r="3" />
      </g>
    {/each}
  </svg>
  {#each lines as { name }, line (line)}
    <bdi
      aria-hidden="true"
      style:top="{nameHeights[line]}px"
      style:width="{RIGHT - 12}px"
      style:color="var(--series-{line})"
    >
      {name}
    </bdi>
  {/each}
</div>

<style>
  div {
    position: relative;
    height: var(--chart-height, 10rem);
    font-size: 16px;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: currentColor;
  }
  bdi {
    position: absolute;
    right: 0;
    overflow: hidden;
    font-weight: 650;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: 0 -50%;
  }
  .tick {
    dominant-baseline: central;
    fill: var(--muted);
    font-weight: 500;
    text-anchor: end;
  }
  .deal {
    text-anchor: middle;
  }
  line {
    stroke: var(--line);
  }
  .zero {
    stroke: var(--edge);
  }
  polyline,
  path {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  path {
    stroke-width: 0.7;
  }
</style>
