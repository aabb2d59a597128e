<!-- @component A month of daily games. A day shows how many of its games have been played, and can be chosen. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { addDays } from "../../progress/days";
  import type { FinishedGame } from "../../storage/finished";
  import { dailyOf } from "../../storage/records";
  import { arrows } from "../../table/keys";
  import IconButton from "../../ui/IconButton.svelte";
  import { longDate, monthAndYear } from "../../words/formats";
  import { t } from "../../words/words.svelte";

  interface Props {
    past: Promise<FinishedGame[]>;
    today: string;
    chosen: string;
    onchoose: (day: string) => void;
  }

  let { past, today, chosen, onchoose }: Props = $props();

  const firstOf = (day: string) => `${day.slice(0, 8)}01`;

  let month = $derived(firstOf(chosen));
  const days = $derived(
    Array.from({ length: 31 }, (_, later) => addDays(month, later)).filter((day) => firstOf(day) === month),
  );
  // Weeks begin on Monday.
  const firstColumn = $derived(new Date(month).getUTCDay() || 7);

  let played = $state.raw<(string | undefined)[]>([]);
  $effect(() => void past.then((games) => (played = games.map(({ record }) => dailyOf(record)))));
</script>

<div class="month">
  <IconButton
    icon={ChevronLeft}
    label={t("daily-calendar-earlier")}
    data-repeats
    onclick={() => (month = firstOf(addDays(month, -1)))}
  />
  <h3 aria-live="polite">{monthAndYear(month)}</h3>
  <IconButton
    icon={ChevronRight}
    label={t("daily-calendar-later")}
    data-repeats
    disabled={month === firstOf(today)}
    onclick={() => (month = firstOf(addDays(month, 31)))}
  />
</div>
<div class="days" role="group" aria-label={monthAndYear(month)} {@attach arrows}>
  {#each { length: 7 }, day (day)}<span class="muted" aria-hidden="true">
      {t("daily-calendar-weekday", { day: day + 1 })}
    </span>{/each}
  {#each days as day, place (day)}
    {const games = $derived(played.filter((other) => other === day).length)}
    <button
      type="button"
      class={{ played: games }}
      style:grid-column={place ? null : firstColumn}
      disabled={day > today}
      aria-label={t("daily-calendar-day", { date: longDate(day), games })}
      aria-pressed={day === chosen}
      aria-current={day === today ? "date" : undefined}
      onclick={() => onchoose(day)}
    >
      {place + 1}
      <span>
        {#each { length: Math.min(games, 6) }, game (game)}<i></i>{/each}
      </span>
    </button>
  {/each}
</div>

<style>
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: -0.5rem;
  }
  h3 {
    font-size: 1.05rem;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.2rem;
    text-align: center;
  }
  button {
    min-height: 2.75rem;
    border-radius: 0.6rem;
    outline-offset: 0;
    background: var(--sunken);
    font-weight: 600;
    line-height: 1.2;
  }
  button:disabled {
    background: none;
    color: var(--edge);
    cursor: default;
  }
  .played {
    background: var(--accent);
    color: var(--on-accent);
  }
  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 3px var(--gold);
  }
  button span {
    display: flex;
    justify-content: center;
    gap: 1px;
    height: 4px;
  }
  i {
    width: 4px;
    border-radius: 50%;
    background: currentColor;
  }
</style>
