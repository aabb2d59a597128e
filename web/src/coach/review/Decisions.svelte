<!-- @component A deal's decisions in a row, each with its verdict, to jump between them. -->
<script lang="ts">
  import type { Moment } from "../../engine/messages";
  import { t } from "../../words/words.svelte";
  import Mark from "../Mark.svelte";
  import Move from "../Move.svelte";
  import { gradeOf } from "../verdicts";

  interface Props {
    game: string;
    moments: Moment[];
    at?: number;
    onpick: (at: number) => void;
  }

  let { game, moments, at, onpick }: Props = $props();

  const reveal = (button: HTMLElement) =>
    button.parentElement!.scrollTo({ left: button.offsetLeft - button.parentElement!.clientWidth / 2 });
</script>

<nav aria-label={t("review-walk-decisions")}>
  {#each moments as moment (moment.at)}
    <button
      type="button"
      aria-current={moment.at === at}
      onclick={() => onpick(moment.at)}
      {@attach moment.at === at && reveal}
    >
      <Move {game} move={moment.played} phase={moment.advice.phase} />
      <span class="mark"><Mark verdict={gradeOf(moment)} /></span>
      <span class="spoken">{t("review-verdict", { grade: gradeOf(moment) })}</span>
    </button>
  {/each}
</nav>

<style>
  nav {
    position: relative;
    display: flex;
    gap: 0.25rem;
    padding: 0.25rem 0.3rem 0.15rem 0;
    overflow-x: auto;
  }
  button {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    min-width: 2.75rem;
    height: 2.75rem;
    padding: 0 0.45rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    outline-offset: -3px;
    background: var(--sunken);
  }
  [aria-current="true"] {
    border-color: var(--accent);
    background: var(--surface);
  }
  .mark {
    position: absolute;
    top: -0.3rem;
    right: -0.25rem;
    font-size: 0.55rem;
  }
  @media (min-width: 44rem) {
    nav {
      flex-wrap: wrap;
    }
  }
</style>
