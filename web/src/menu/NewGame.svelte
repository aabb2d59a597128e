<!-- @component Sets up a game, at `#/new/<game>`, or at `#/new` for the game last played. -->
<script lang="ts">
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import { gameNamed } from "../games";
  import { router } from "../router.svelte";
  import type { ScreenProps } from "../routes";
  import { warmUp } from "../shell/warm-up.svelte";
  import ReplaceGame from "../solo/ReplaceGame.svelte";
  import { isUnfinished, startGame } from "../solo/start";
  import Button from "../ui/Button.svelte";
  import Columns from "../ui/Columns.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { say, t } from "../words/words.svelte";
  import FirstGame, { isFirst } from "./FirstGame.svelte";
  import GameChoice from "./GameChoice.svelte";
  import { latestGame } from "./latest";
  import Seats from "./Seats.svelte";
  import { setups } from "./setups.svelte";

  let { path }: ScreenProps = $props();

  let game = $derived(gameNamed(path[0] ?? latestGame()).name);
  const { title, players, partners } = $derived(gameNamed(game));
  const setup = $derived(setups[game]);
  let asking = $state<"replace" | "first">();

  const deal = () => startGame(game, $state.snapshot(setup));

  function choose(name: string) {
    game = name;
    router.note(`/new/${name}`);
  }

  function ask() {
    asking = isUnfinished(game) ? "replace" : isFirst(game) ? "first" : undefined;
    if (!asking) deal();
  }

  warmUp();
</script>

<Screen title={t("setup-title", { game: title })} wide>
  <GameChoice label={t("setup-game")} hideLabel bind:value={() => game, choose} />
  <Columns>
    {#snippet first()}
      {#key game}<Seats {game} bind:levels={setup.levels} bind:length={setup.length} />{/key}
    {/snippet}
    {#snippet second()}
      <Panel title={t("setup-rules")}>
        <p><bdi>{say(setup.summary ?? t("setup-standard", { players }))}</bdi></p>
        <Button icon={SlidersHorizontal} href="#/rules/{game}">
          {t("setup-change-rules", { anySize: Object.keys(partners).length > 1 })}
        </Button>
      </Panel>
    {/snippet}
  </Columns>

  {#snippet actions()}
    <Button kind="primary" onclick={ask}>
      {t("setup-deal")}
    </Button>
  {/snippet}
</Screen>

{#if asking === "replace"}
  <ReplaceGame onconfirm={deal} oncancel={() => (asking = undefined)} />
{:else if asking}
  <FirstGame {game} onplay={deal} onclose={() => (asking = undefined)} />
{/if}
