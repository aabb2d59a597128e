<!-- @component The headline figures of one game. It hands back the `charts` that go with them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { engine } from "../engine/engine.svelte";
  import type { PastGame, Statistics } from "../engine/messages";
  import Waiting from "../shell/Waiting.svelte";
  import Notice from "../ui/Notice.svelte";
  import Switch from "../ui/Switch.svelte";
  import { asPercent, asScore } from "../words/formats";
  import { t } from "../words/words.svelte";

  interface Props {
    game: string;
    games: PastGame[];
    charts?: Statistics["charts"];
  }

  let { game, games, charts = $bindable() }: Props = $props();

  let withoutHelp = $state(false);
  let statistics = $state.raw<Statistics>();
  let failed = $state(false);

  $effect(() => {
    const asked = { game, past: games, without_help: withoutHelp };
    untrack(() => engine.call("history.statistics", asked)).then(
      (answer) => (statistics = answer),
      () => (failed = true),
    );
  });
  $effect(() => {
    charts = statistics?.charts;
    return () => (charts = undefined);
  });
</script>

{#if statistics}
  {const { played, won, longest_run, best_score, helped } = $derived(statistics)}
  <section class="felt">
    <dl>
      <div>
        <dt>{t("games-figures-played")}</dt>
        <dd>{played}</dd>
      </div>
      <div>
        <dt>{t("games-figures-won")}</dt>
        <dd>
          {won}{#if played}<small>({asPercent(won, played)})</small>{/if}
        </dd>
      </div>
      <div>
        <dt>{t("games-figures-longest-run")}</dt>
        <dd>{longest_run}</dd>
      </div>
      {#if best_score !== null}
        <div>
          <dt>
            {games.every((game) => game.standard)
              ? t("games-figures-best")
              : t("games-figures-best-standard")}
          </dt>
          <dd>{asScore(best_score)}</dd>
        </div>
      {/if}
    </dl>
  </section>
  {#if helped}
    <Switch
      label={t("games-without-help")}
      hint={t("games-without-help-hint", { games: helped })}
      bind:checked={withoutHelp}
    />
  {/if}
{:else if failed}
  <Notice kind="problem">{t("games-failed")}</Notice>
{:else}
  <Waiting />
{/if}

<style>
  section {
    container-type: inline-size;
    padding: 1.1rem 0.25rem;
    border-radius: var(--radius-large);
    box-shadow: inset 0 0 0 100vmax #00000026;
    text-align: center;
  }
  dl {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin: 0;
  }
  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    gap: 0.2rem;
    padding-inline: 0.3rem;
  }
  div + div {
    border-left: 1px solid #ffffff29;
  }
  dt {
    line-height: 1.15;
  }
  dd {
    margin: 0;
    font: 700 1.7rem/1.1 var(--font-display);
  }
  small {
    margin-left: 0.3em;
    font: 650 1rem var(--font);
  }
  /* Four figures don't fit across a small phone in large text. */
  @container (max-width: 19.5rem) {
    dl {
      grid-auto-flow: row;
      grid-template-columns: 1fr 1fr;
      row-gap: 0.9rem;
    }
    div:nth-child(odd) {
      border-left: 0;
    }
  }
</style>
