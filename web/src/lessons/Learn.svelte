<!-- @component The ways to learn at `#/learn`, and a lesson at `#/learn/<game>`. -->
<script lang="ts">
  import { games } from "../games";
  import { allOf } from "../levels";
  import { seatAll } from "../menu/setups.svelte";
  import { router } from "../router.svelte";
  import type { ScreenProps } from "../routes";
  import { noteIn, settings } from "../settings.svelte";
  import { warmUp } from "../shell/warm-up.svelte";
  import ReplaceGame from "../solo/ReplaceGame.svelte";
  import { isUnfinished, startGame } from "../solo/start";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import Course, { BASICS } from "./Course.svelte";
  import Ways from "./Ways.svelte";

  let { path }: ScreenProps = $props();

  const game = $derived(games.find(({ name }) => name === path[0]));
  let asking = $state<"play" | "replace">();

  warmUp();

  function play() {
    const { name, players } = game!;
    // Someone who has played it before keeps the table that they chose.
    if (!settings.asked.includes(name)) seatAll(name, "casual");
    noteIn("asked", name);
    startGame(name, {
      preset: name,
      options: {},
      levels: allOf("casual", players),
      length: "short",
    });
  }

  const leave = () => router.go("/", { replace: true });
</script>

{#if game}
  <Course subject={game.name} onend={() => (asking = "play")} onleave={router.back} />
  {#if asking === "play"}
    <Dialog title={t("learn-ready-title", { game: game.title })}>
      <p>{t("learn-ready-body")}</p>
      {#snippet actions()}
        <Button onclick={leave}>{t("learn-ready-later")}</Button>
        <Button
          kind="primary"
          data-main
          onclick={() => (isUnfinished(game.name) ? (asking = "replace") : play())}
        >
          {t("learn-ready-play")}
        </Button>
      {/snippet}
    </Dialog>
  {:else if asking}
    <ReplaceGame onconfirm={play} oncancel={leave} />
  {/if}
{:else if path[0] === BASICS}
  <Course subject={BASICS} onend={router.back} onleave={router.back} />
{:else}
  <Ways />
{/if}
