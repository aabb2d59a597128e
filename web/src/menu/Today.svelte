<!-- @component Today's game and the streak of days, and for a newcomer the way to the lessons. -->
<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import Check from "@lucide/svelte/icons/check";
  import Flame from "@lucide/svelte/icons/flame";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import { engine } from "../engine/engine.svelte";
  import { addDays, gameOfTheDay, today } from "../progress/days";
  import { progress } from "../progress/progress.svelte";
  import { settings } from "../settings.svelte";
  import { text } from "../text/menu";

  const day = $derived(today());
  const game = $derived(gameOfTheDay(day));
  const played = $derived(progress.lastDailies[game.name] === day);
  // A streak stands until a whole day has been missed.
  const streak = $derived(progress.lastDay >= addDays(day, -1) ? progress.streak : 0);
  const newcomer = $derived(!progress.lastDay && !settings.knownWell.length);

  $effect(() => {
    if (!engine.ready) return;
    const job = new AbortController();
    // If this fails, the menu shows what was last worked out.
    import("../progress/refresh").then(({ refresh }) => refresh(job.signal)).catch(() => {});
    return () => job.abort();
  });
</script>

<div class="today">
  {#if newcomer}
    <a class="learn" href="#/learn"><GraduationCap size="1.25em" aria-hidden="true" />{text.newcomer}</a>
  {/if}
  <a href="#/daily">
    {#if played}
      <Check size="1.25em" role="img" aria-label={text.today.played} />
    {:else if !newcomer}
      <CalendarDays size="1.25em" aria-hidden="true" />
    {/if}
    {text.today.game(game.title)}
    {#if streak}
      <span role="img" aria-label={text.today.inARow(streak)}>
        <Flame size="1.25em" />{text.today.days(streak)}
      </span>
    {/if}
  </a>
</div>

<style>
  .today {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    justify-self: center;
    gap: 0.4rem;
    width: min(100%, 26em);
    font-size: clamp(16px, 2dvh, 1.15rem);
  }
  a,
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    white-space: nowrap;
  }
  a {
    flex: 1 1 auto;
    max-width: 21em;
    min-height: max(44px, 2.5em);
    padding-inline: 0.6em;
    border: 1px solid #f2c66180;
    border-radius: 1.4em;
    background: #00000047;
    color: var(--on-felt);
    font-weight: 650;
    text-decoration: none;
  }
  a:not(.learn) > :global(svg),
  span {
    color: var(--gold);
  }
  span {
    gap: 0.15em;
    margin-left: 0.4em;
  }
  .learn {
    background: var(--gold);
    color: var(--on-gold);
  }
  @media (hover: hover) {
    a:hover {
      filter: brightness(1.1);
    }
  }
</style>
