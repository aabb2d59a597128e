<!-- @component Sets up a game, at `#/new/<game>`, or at `#/new` for the game last played. With `?together` it begins by asking who else is playing. -->
<script lang="ts">
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import { untrack } from "svelte";
  import { gameNamed } from "../games";
  import { router } from "../router.svelte";
  import type { ScreenProps } from "../routes";
  import { warmUp } from "../shell/warm-up.svelte";
  import ReplaceGame from "../solo/ReplaceGame.svelte";
  import { isUnfinished } from "../solo/start";
  import { hasCompany, slotFor, startWithCompany } from "../together/company.svelte";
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

  let { path, query }: ScreenProps = $props();

  let game = $derived(gameNamed(path[0] ?? latestGame()).name);
  const { title, players, partners } = $derived(gameNamed(game));
  const setup = $derived(setups[game]);
  const shared = $derived(hasCompany(setup.levels));
  let inviting = $state(untrack(() => query.has("together") && !shared));
  let asking = $state<"replace" | "first">();

  const deal = () => startWithCompany(game, $state.snapshot(setup));

  function choose(name: string) {
    game = name;
    router.note(`/new/${name}`);
  }

  function ask() {
    asking = isUnfinished(slotFor(game, setup.levels))
      ? "replace"
      : !shared && isFirst(game)
        ? "first"
        : undefined;
    if (!asking) deal();
  }

  warmUp();
</script>

<Screen title={t("setup-title", { game: title })} wide>
  <GameChoice label={t("setup-game")} hideLabel bind:value={() => game, choose} />
  <Columns>
    {#snippet first()}
      {#key game}<Seats {game} bind:levels={setup.levels} bind:length={setup.length} bind:inviting />{/key}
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
  <ReplaceGame {shared} onconfirm={deal} oncancel={() => (asking = undefined)} />
{:else if asking}
  <FirstGame {game} onplay={deal} onclose={() => (asking = undefined)} />
{/if}
