<!-- @component How often each kind of thing came off. -->
<script lang="ts">
  import type { Bar } from "../engine/messages";
  import { asPercent } from "../words/formats";
  import { say, t } from "../words/words.svelte";

  let { bars }: { bars: Bar[] } = $props();
</script>

<table>
  <tbody>
    {#each bars as { label, made, tried }, place (place)}
      <tr>
        <th scope="row">{say(label)}</th>
        <td class="bar" aria-hidden="true"><div style:--share="{(100 * made) / tried}%"></div></td>
        <td><b>{asPercent(made, tried)}</b></td>
        <td class="muted">{t("games-out-of", { part: made, whole: tried })}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }
  th {
    width: 35%;
    min-width: 4rem;
    padding: 0;
    line-height: 1.2;
    font-weight: 600;
    text-align: start;
  }
  td {
    padding: 0.25rem 0 0.25rem 0.6rem;
    text-align: end;
    white-space: nowrap;
  }
  .bar {
    width: 65%;
  }
  div {
    min-width: 2rem;
    height: 0.7rem;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--accent) var(--share), var(--sunken) 0);
  }
</style>
