<!-- @component Past games, newest first. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Crown from "@lucide/svelte/icons/crown";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import { dateAndTime } from "../words/formats";
  import { say, t } from "../words/words.svelte";
  import type { Past } from "./shelf";
  import { helpTaken, outcomeOf, ownerOf, partPlayed, scoresOf } from "./wording";

  let { games, title = t("games-list") }: { games: Past[]; title?: string } = $props();

  const [FIRST, MORE] = [5, 50];
  let shown = $state(FIRST);
</script>

<Panel {title}>
  <ul class="ruled">
    {#each games.slice(0, shown) as { id, finishedAt, past } (id)}
      {const won = $derived(past.winners.includes(past.seat))}
      <li>
        <a href="#/history/{id}">
          <span class={["place", { won }]} aria-hidden="true">
            {#if won}<Crown size="1.15em" />{:else}{past.place}{/if}
          </span>
          <span class="words">
            <span class="result">
              <span><b>{outcomeOf(past)}</b> · {say(past.title)}</span>
              <span class="score">{scoresOf(past).join(" : ")}</span>
            </span>
            {#if past.someone_elses}<small><bdi>{ownerOf(past)}</bdi></small>{/if}
            <small>{dateAndTime(finishedAt)}</small>
            {#if partPlayed(past)}<small class="help">{partPlayed(past)}</small>{/if}
            {#if helpTaken(past)}<small class="help">{helpTaken(past)}</small>{/if}
          </span>
          <ChevronRight size="1.1em" aria-hidden="true" />
        </a>
      </li>
    {/each}
  </ul>
  {#if games.length > shown}<Button onclick={() => (shown += MORE)}>{t("games-more")}</Button>{/if}
</Panel>

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    padding-block: 0.6rem;
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }
  a:hover b {
    text-decoration: underline;
  }
  .place {
    display: grid;
    place-items: center;
    width: 2.2rem;
    height: 2.2rem;
    border-radius: 50%;
    background: var(--sunken);
    font-weight: 700;
  }
  .won {
    background: var(--gold);
    color: var(--on-gold);
  }
  .words {
    display: grid;
    justify-items: start;
    padding-inline: 0.7rem 0.4rem;
  }
  .result {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.5rem;
    width: 100%;
  }
  small {
    color: var(--muted);
  }
  .help {
    margin-top: 0.15rem;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--gold-wash);
    color: var(--ink);
  }
  .score {
    font-family: var(--font-display);
    font-weight: 700;
  }
</style>
