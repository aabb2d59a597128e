<!-- @component Names any card of the pack: a suit, then a rank. -->
<script lang="ts">
  import { rankOf, suitOf } from "../../cards/notation";
  import Suit from "../../cards/Suit.svelte";
  import { say, t } from "../../words/words.svelte";
  import Key from "./Key.svelte";
  import { placed, type DecisionProps } from "./props";
  import Tray from "./Tray.svelte";
  import { TapTwice } from "./twice.svelte";

  let { decision, box, suggested, onact }: DecisionProps = $props();

  const RANKS = [..."AKQJT98765432"];
  const { main, decline } = $derived(placed(decision));
  const calls = $derived(new Map(main.map((choice) => [choice.action.split(":")[1], choice])));

  const advised = $derived(main.some(({ action }) => action === suggested[0]) ? suitOf(suggested[0]) : "S");
  // Apart from `advised`, so that only a change in that undoes the player's tap, and not a turn of the phone.
  let suit = $derived(advised);
  let chosen = $state<string>();
  const warning = $derived(say(chosen && calls.get(chosen)?.warning));
  const twice = new TapTwice((action) => onact(action));

  function pick(card: string) {
    twice.forget();
    chosen = card;
  }

  function sayNo(action: string) {
    chosen = undefined;
    twice.tap(action);
  }
</script>

<Tray {box} label={decision.title} fill>
  <div class="call">
    <div class="suits">
      {#each [..."SHCD"] as option (option)}
        <Key chosen={option === suit} data-first={option === "S" || null} onclick={() => (suit = option)}>
          <Suit suit={option} />
        </Key>
      {/each}
    </div>
    <div class="ranks">
      {#each RANKS as rank (rank)}
        {const card = $derived(rank + suit)}
        {const choice = $derived(calls.get(card))}
        <Key
          disabled={!choice || choice.why_not !== null}
          chosen={chosen === card}
          suggested={!!choice && suggested.includes(choice.action)}
          data-action={choice?.action}
          onclick={() => pick(card)}
        >
          <span aria-hidden="true">{rankOf(card)}<Suit {suit} /></span>
          <span class="spoken">{t("shell-card", { card })}</span>
        </Key>
      {/each}
    </div>
    <p role="alert" class={{ warning }}>{warning}</p>
    <div class="ends">
      {#if decline}
        <Key
          decline
          {...twice.key(decline.action)}
          suggested={suggested.includes(decline.action)}
          data-action={decline.action}
          onclick={() => sayNo(decline.action)}
        >
          {say(decline.text)}
        </Key>
      {/if}
      <Key main disabled={!chosen} data-confirm onclick={() => onact(calls.get(chosen!)!.action)}>
        {#if chosen}
          {say(decision.confirm)}
          {rankOf(chosen)}<Suit suit={suitOf(chosen)} />
        {:else}
          <span>{t("felt-panel-pick-card")}</span>
        {/if}
      </Key>
    </div>
  </div>
</Tray>

<style>
  .call {
    display: grid;
    grid-template-rows: minmax(0, 1fr) minmax(0, 2fr) auto minmax(0, 1.1fr);
    gap: 0.25em;
    height: 100%;
  }
  .call > div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.2em;
  }
  p {
    border-radius: 0.5em;
    line-height: 1.25;
    text-align: center;
  }
  .warning {
    background: var(--bad-wash);
    color: var(--bad);
    font-weight: 650;
  }
  .suits {
    --columns: 4;
  }
  .suits :global(svg) {
    font-size: 1.5em;
  }
  .ranks {
    --columns: 7;
  }
  .ends {
    --columns: 2;
  }
</style>
