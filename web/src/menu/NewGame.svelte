<!-- @component Sets up a game, at `#/new/<game>`. -->
<script lang="ts">
  import type { ScreenProps } from "../routes";
  import { warmUp } from "../shell/warm-up.svelte";
  import ReplaceGame from "../solo/ReplaceGame.svelte";
  import { isUnfinished, startGame } from "../solo/start";
  import Avatar from "../table/Avatar.svelte";
  import { text } from "../text/menu";
  import { BOT_NAMES } from "../text/solo";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { GAMES, isPartner, LEVELS, setups } from "./setups.svelte";

  let { path }: ScreenProps = $props();

  const game = $derived(GAMES.find((name) => name === path[0]) ?? GAMES[0]);
  const setup = $derived(setups[game]);
  const levels = LEVELS.map((value) => ({ value: value as string, label: text.setup.levels[value] }));
  let asking = $state(false);

  const deal = () => startGame(game, $state.snapshot(setup));

  warmUp();
</script>

<Screen title={text.setup.title(text.games[game].name)}>
  <Panel title={text.setup.players}>
    {#each setup.levels, bot}
      {const name = BOT_NAMES[bot]}
      {const partner = $derived(isPartner(game, setup.levels.length + 1, bot + 1))}
      <div class="seat">
        <Avatar {name} bot />
        <Segmented
          label={partner ? text.setup.partner(name) : name}
          options={levels}
          bind:value={setup.levels[bot]}
        />
      </div>
    {/each}
    <small class="muted">{text.setup.levelsHint}</small>
  </Panel>

  {#snippet actions()}
    <Button kind="primary" onclick={() => (isUnfinished(game) ? (asking = true) : deal())}>
      {text.setup.deal}
    </Button>
  {/snippet}
</Screen>

{#if asking}<ReplaceGame onconfirm={deal} oncancel={() => (asking = false)} />{/if}

<style>
  .seat {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: end;
    gap: 0.75rem;
  }
</style>
