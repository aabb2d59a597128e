<!-- @component The end of the game: who won, the standings, and the way on. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import { onMount, type Snippet } from "svelte";
  import type { About, Scene } from "../../engine/messages";
  import { shownName } from "../../players";
  import Button from "../../ui/Button.svelte";
  import { asScore, sentences } from "../../words/formats";
  import { t } from "../../words/words.svelte";
  import { sidesOf, standings, type Side } from "../sides";
  import { sound } from "../sounds";
  import Champions from "./Champions.svelte";
  import Faces from "./Faces.svelte";
  import Outcome from "./Outcome.svelte";

  interface Props {
    scene: Scene;
    about: About;
    /** Quiet buttons, and then the one primary button. */
    more?: Snippet;
    standing?: Snippet;
    onsheet: () => void;
    onleave: () => void;
  }

  let { scene, about, more, standing, onsheet, onleave }: Props = $props();

  /** A title has room for no more. */
  const LETTERS_OF_NAMES = 24;
  const won = (side: Side) => scene.winners.includes(side.seat);
  const total = (side: Side) => scene.seats[side.seat].score;
  const sides = $derived(standings(sidesOf(scene), scene, about.direction));
  const own = $derived(sides.find(({ mine }) => mine));
  const winners = $derived(sides.filter(won));
  const champions = $derived(winners.flatMap(({ members }) => members));
  const mine = $derived(!!own && won(own));
  /** Where no side is the reader's, a win for any person is cheered. */
  const cheered = $derived(own ? mine : champions.some(({ bot }) => bot === null));

  const title = $derived.by(() => {
    const names = champions.map(({ name }) => shownName(name));
    if (names.length === 1)
      return mine ? t("scores-result-you-win") : t("scores-result-wins", { name: names[0] });
    if (mine) return winners.length > 1 ? t("scores-result-you-share") : t("scores-result-your-side-wins");
    const brief = names.join("").length <= LETTERS_OF_NAMES;
    if (winners.length > 1)
      return brief
        ? t("scores-result-share", { names })
        : t("scores-result-many-share", { players: names.length });
    return brief || !own ? t("scores-result-side-wins", { names }) : t("scores-result-other-side-wins");
  });

  const remark = $derived.by(() => {
    if (!own) return null;
    if (!mine)
      return own.place < sides.at(-1)!.place
        ? t("scores-result-placed", { place: own.place })
        : t("scores-result-consolation");
    // Winners may be level with the next side, or even behind it.
    const lead = about.direction * (total(own) - total(sides.find((side) => side !== own)!));
    return lead > 0 ? t("scores-result-margin", { points: lead }) : null;
  });

  onMount(() => {
    if (cheered) sound("won");
  });
</script>

<Outcome
  {title}
  note={sentences(scene.ending, remark)}
  lines={sides.length}
  exit={{ label: t("scores-result-leave"), onclick: onleave }}
>
  {#snippet picture()}<Champions {champions} mine={cheered} />{/snippet}
  <ol aria-label={t("scores-result-standings")} data-result>
    {#each sides as side (side.seat)}
      <li class={{ mine: side.mine, won: won(side) }}>
        <span class="place">
          {#if won(side)}
            <Crown size="1.15em" role="img" aria-label={t("scores-result-winner")} />
          {:else}
            {side.place}
          {/if}
        </span>
        <Faces {side} />
        <b>{asScore(total(side))}</b>
      </li>
    {/each}
  </ol>
  {@render standing?.()}
  {#snippet actions()}
    <Button kind="quiet" onclick={onsheet}>{t("scores-sheet-title")}</Button>
    {@render more?.()}
  {/snippet}
</Outcome>

<style>
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 1.5em minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5em;
    height: var(--row);
    padding-inline: 0.5em 0.75em;
    border-radius: 0.7rem;
  }
  .mine {
    background: var(--sunken);
  }
  .mine.won {
    background: var(--gold-wash);
  }
  .place {
    display: grid;
    justify-items: center;
    color: var(--muted);
    font-weight: 650;
  }
  .place :global(svg) {
    fill: var(--gold);
    color: light-dark(#8a6410, var(--gold));
  }
  b {
    font: 700 1.2em/1 var(--font-display);
  }
</style>
