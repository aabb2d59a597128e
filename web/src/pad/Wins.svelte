<!-- @component The regular players' wins, over every finished pad. -->
<script lang="ts">
  import type { Regular } from "../engine/messages";
  import { shownName } from "../players";
  import Panel from "../ui/Panel.svelte";
  import { t } from "../words/words.svelte";

  let { regulars }: { regulars: Regular[] } = $props();
</script>

<Panel title={t("scorepad-wins-title")}>
  <table data-wins>
    <thead>
      <tr>
        <th scope="col">{t("scorepad-wins-player")}</th>
        <th scope="col">{t("scorepad-wins-played")}</th>
        <th scope="col">{t("scorepad-wins-won")}</th>
      </tr>
    </thead>
    <tbody>
      {#each regulars as { name, played, won } (name)}
        <tr><th scope="row"><bdi>{shownName(name)}</bdi></th><td>{played}</td><td><b>{won}</b></td></tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  table {
    border-spacing: 0;
    font-size: 1.15rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  tr > :first-child {
    overflow-wrap: anywhere;
    text-align: left;
  }
  thead {
    color: var(--muted);
    font-size: 1rem;
  }
  tbody tr > * {
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
  }
</style>
