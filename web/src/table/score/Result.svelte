<!-- @component The end of the game: who won, the standings, and how the scores got there. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import { onMount, type Snippet } from "svelte";
  import type { About, Scene, SheetRow } from "../../engine/messages";
  import { scores } from "../../text/scores";
  import { table } from "../../text/table";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Avatar from "../Avatar.svelte";
  import { linesOf, sidesOf, standings, type Side } from "../sides";
  import { sound } from "../sounds";
  import Chart from "./Chart.svelte";
  import Confetti from "./Confetti.svelte";
  import Faces from "./Faces.svelte";

  interface Props {
    scene: Scene;
    sheet: SheetRow[];
    about: About;
    more?: Snippet;
    standing?: Snippet;
    onsheet: () => void;
    onleave: () => void;
  }

  let { scene, sheet, about, more, standing, onsheet, onleave }: Props = $props();

  const text = scores.result;
  const sides = $derived(sidesOf(scene.seats, scene.seat));
  const won = (side: Side) => scene.winners.includes(side.seat);
  const total = (side: Side) => scene.seats[side.seat].score;
  const winners = $derived(sides.filter(won));
  const champions = $derived(winners.flatMap(({ members }) => members));
  const mine = $derived(won(sides[0]));

  const title = $derived.by(() => {
    const names = champions.map(({ name }) => name);
    if (winners.length > 1) return mine ? text.youShare : text.share(names);
    if (names.length > 1) return mine ? text.yourSideWins : text.sideWins(names);
    return mine ? text.youWin : text.wins(names[0]);
  });

  onMount(() => {
    if (mine) sound("won");
  });
</script>

<Dialog {title} wide>
  {#snippet banner()}
    {#if mine}<Confetti />{/if}
    {#each champions as { seat, name, bot } (seat)}
      <span class="champion"><Avatar {name} bot={bot !== null} /></span>
    {/each}
  {/snippet}
  {#if scene.ending}<p class="muted">{scene.ending}</p>{/if}
  <div class={["result", { long: sides.length > 4 }]} data-result>
    <ol aria-label={text.standings}>
      {#each standings(sides, scene, about.direction) as side (side.seat)}
        <li class={{ won: won(side) }}>
          <span class="rank">
            {#if won(side)}
              <Crown size="1.15em" role="img" aria-label={text.winner} />
            {:else}
              {side.place}
            {/if}
          </span>
          <Faces {side} />
          <b>{table.number(total(side))}</b>
        </li>
      {/each}
    </ol>
    <Chart lines={linesOf(sides, sheet, about.starting_scores)} direction={about.direction} />
  </div>
  {@render standing?.()}
  {#snippet actions()}
    <Button onclick={onleave}>{text.leave}</Button>
    <Button onclick={onsheet}>{scores.sheet.title}</Button>
    {@render more?.()}
  {/snippet}
</Dialog>

<style>
  .champion {
    position: relative;
    margin-inline: -0.15em;
    border-radius: 50%;
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 1.5em #f2c66199;
  }
  .result {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    align-items: center;
    gap: 0.75rem 1.5rem;
  }
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 1.75rem minmax(0, 1fr) auto;
    align-items: center;
    height: 2.6rem;
    padding: 0 0.7rem 0 0.5rem;
    border-radius: 0.6rem;
  }
  .long li {
    height: 2rem;
  }
  .won {
    background: var(--gold-wash);
  }
  .rank {
    display: grid;
    justify-items: center;
    padding-right: 0.4rem;
    color: var(--muted);
    font-weight: 650;
  }
  b {
    font: 700 1.15em var(--font-display);
  }
  @media (max-height: 46rem) {
    .result {
      --chart-height: 7.5rem;
    }
    li {
      height: 2.2rem;
    }
    .long li {
      height: 1.65rem;
    }
  }
</style>
