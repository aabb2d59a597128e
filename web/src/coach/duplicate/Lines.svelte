<!-- @component The same deals side by side. The best result of a deal stands out. -->
<script lang="ts">
  import type { Run } from "../../engine/messages";
  import { gameNamed } from "../../games";
  import { shownName } from "../../players";
  import Marked from "../../table/Marked.svelte";
  import { asGain } from "../../words/formats";
  import { say, t } from "../../words/words.svelte";
  import { wordingOf } from "../wording";

  let { game, runs }: { game: string; runs: Run[] } = $props();

  const length = $derived(Math.max(...runs.map(({ lines }) => lines.length)));
  const { netPoints, ownBid, theirBid, lineWithoutBid, calls, biddingPhases } = $derived(wordingOf(game));
  const bids = $derived(calls[biddingPhases[0]]);

  /** Null where all did alike. A lead is better when higher, whichever way the score runs. */
  function best(points: number[]): number | null {
    const [fewest, most] = [Math.min(...points), Math.max(...points)];
    if (fewest === most) return null;
    return netPoints || gameNamed(game).direction > 0 ? most : fewest;
  }
</script>

<table data-lines>
  <thead>
    <tr>
      <th scope="col">
        <span class="spoken">{t("scores-deal-column", { word: gameNamed(game).dealWord })}</span>
      </th>
      {#each runs as { name }, place (place)}<th scope="col"><bdi>{shownName(name)}</bdi></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each { length }, deal (deal)}
      {const top = $derived(best(runs.flatMap(({ lines }) => lines[deal]?.points ?? [])))}
      <tr>
        <th scope="row">{deal + 1}</th>
        {#each runs as { lines }, place (place)}
          {const line = $derived(lines[deal])}
          <td class={{ top: line?.points === top }}>
            {#if line}
              <b>{asGain(line.points)}</b>
              <small>
                {#if line.bid === null}
                  {say(lineWithoutBid && { id: lineWithoutBid.id, values: { taken: line.taken } })}
                {:else}
                  {const bid = $derived(bids?.[line.bid])}
                  <span>
                    {say(line.ours ? ownBid : theirBid)}
                    <Marked text={bid?.brief ?? line.bid} spoken={bid?.spoken} />
                  </span>
                  <span>{t("compare-took", { taken: line.taken })}</span>
                {/if}
              </small>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0.2rem;
    table-layout: fixed;
    text-align: center;
  }
  th {
    color: var(--muted);
    font-size: 16px;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
    vertical-align: bottom;
  }
  th:first-child {
    position: relative;
    width: 1.4rem;
    vertical-align: middle;
  }
  td {
    height: 2.9rem;
    padding: 0.2rem;
    border-radius: 0.6rem;
    background: var(--sunken);
    line-height: 1.2;
  }
  .top {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 1.5px var(--gold);
  }
  small {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.6em;
    color: var(--muted);
    text-wrap: balance;
  }
</style>
