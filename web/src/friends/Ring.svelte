<!-- @component The lobby's seats, clockwise round a table. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { Company, Place } from "../engine/messages";
  import Avatar from "../table/Avatar.svelte";
  import { t } from "../words/words.svelte";

  let { company, onchoose }: { company: Company; onchoose: (seat: number) => void } = $props();

  const { seats } = $derived(company.table);
  const myTeam = $derived(company.seat === null ? null : seats[company.seat].team);

  function caption(place: Place, seat: number): string {
    const mine = seat === company.seat;
    const partner = !mine && myTeam !== null && place.team === myTeam && t("friends-lobby-partner");
    const who =
      place.name === null
        ? t("friends-lobby-bot", { level: place.level })
        : place.away
          ? t("friends-lobby-away")
          : place.host && t("friends-lobby-host");
    // A bot's level leaves no room for more on its line.
    return [mine && t("you"), partner, who].filter(Boolean).join(place.name === null ? "\n" : " · ");
  }
</script>

<section class="felt" aria-label={t("friends-lobby-seats")}>
  <div class={["ring", { crowded: seats.length > 4 }]}>
    {#each seats as place, seat (seat)}
      {const angle = $derived((2 * Math.PI * seat) / seats.length)}
      <button
        class={[`team-${place.team}`, { mine: seat === company.seat, away: place.away }]}
        style:--x={-Math.sin(angle).toFixed(3)}
        style:--y={Math.cos(angle).toFixed(3)}
        data-seat={seat}
        onclick={() => onchoose(seat)}
      >
        <span class="spoken">{t("friends-lobby-seat", { number: seat + 1 })}</span>
        <span class="face">
          {#if place.name === null}<Plus aria-hidden="true" />{:else}<Avatar name={place.name} />{/if}
        </span>
        <span class="plate">
          <bdi title={place.name}>{place.name ?? t("friends-lobby-free")}</bdi>
          <small>{caption(place, seat)}</small>
        </span>
      </button>
    {/each}
  </div>
  <p>
    {company.hosting ? t("friends-lobby-move-or-set") : t("friends-lobby-move")}
    {#if seats[0].team !== null}{t("friends-lobby-partners")}{/if}
  </p>
</section>

<style>
  section {
    container-type: inline-size;
    padding: 0.9rem 0.5rem;
    border-radius: var(--radius-large);
    box-shadow: inset 0 0 3rem #00000040;
  }
  .ring {
    --seat-width: 7.25em;
    position: relative;
    height: 16.5em;
  }
  .crowded {
    --seat-width: 5.5em;
    height: 24em;
  }
  .ring::before {
    position: absolute;
    inset: 1.9em calc(var(--seat-width) / 2) 3.2em;
    border: 2px solid #ffffff24;
    border-radius: 50%;
    background: #ffffff0a;
    content: "";
  }
  button {
    --colour: #ffffff8c;
    position: absolute;
    top: calc((100% - 5.4em) * (1 + var(--y)) / 2);
    left: calc((100% - var(--seat-width)) * (1 + var(--x)) / 2);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: var(--seat-width);
    border-radius: var(--radius);
  }
  .team-0 {
    --colour: #8fd0ff;
  }
  .team-1 {
    --colour: #ffb070;
  }
  .face {
    position: relative;
    display: grid;
    place-items: center;
    box-sizing: content-box;
    width: 2.75em;
    height: 2.75em;
    border: 3px solid var(--colour);
    border-radius: 50%;
    background: var(--felt-shade);
    color: var(--colour);
  }
  .face:not(:has(:global(.avatar))) {
    border-style: dashed;
  }
  .away .face {
    filter: grayscale(1) brightness(0.8);
  }
  .plate {
    display: grid;
    width: 100%;
    margin-top: -0.4rem;
    padding: 0.45rem 0.25rem 0.3rem;
    border-radius: 0.6rem;
    background: var(--plate);
    line-height: 1.2;
  }
  .mine .plate {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  bdi {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--on-felt-muted);
    white-space: pre-line;
  }
  p {
    margin-top: 0.7rem;
    padding-inline: 0.5rem;
    text-align: center;
    text-wrap: balance;
  }
  /* In large text, the seats would overlap on a phone. */
  @container (max-width: 21rem) {
    .crowded {
      font-size: 16px;
    }
  }
  @container (min-width: 30rem) {
    .ring {
      --seat-width: 7.75em;
      height: 24em;
      margin: 1rem;
      font-size: 1.2rem;
    }
  }
</style>
