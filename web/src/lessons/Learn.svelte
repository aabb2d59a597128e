<!-- @component The choice of lessons at `#/learn`, and one of them at `#/learn/<game>`. -->
<script lang="ts">
  import { games } from "../games";
  import { allOf } from "../levels";
  import { seatAll } from "../menu/setups.svelte";
  import SmallTable from "../menu/SmallTable.svelte";
  import SmallTables from "../menu/SmallTables.svelte";
  import { router } from "../router.svelte";
  import type { ScreenProps } from "../routes";
  import { noteIn, settings } from "../settings.svelte";
  import { warmUp } from "../shell/warm-up.svelte";
  import ReplaceGame from "../solo/ReplaceGame.svelte";
  import { isUnfinished, startGame } from "../solo/start";
  import { text } from "../text/lessons";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Screen from "../ui/Screen.svelte";
  import Course, { BASICS } from "./Course.svelte";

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
    <Dialog title={text.ready.title(game.title)}>
      <p>{text.ready.body}</p>
      {#snippet actions()}
        <Button onclick={leave}>{text.ready.later}</Button>
        <Button
          kind="primary"
          data-main
          onclick={() => (isUnfinished(game.name) ? (asking = "replace") : play())}
        >
          {text.ready.play}
        </Button>
      {/snippet}
    </Dialog>
  {:else if asking}
    <ReplaceGame onconfirm={play} oncancel={leave} />
  {/if}
{:else if path[0] === BASICS}
  <Course subject={BASICS} onend={router.back} onleave={router.back} />
{:else}
  <Screen title={text.title}>
    <div>
      <h2>{text.choose}</h2>
      <p class="muted">{text.about}</p>
    </div>
    <SmallTables>
      {#each games as listing (listing.name)}
        {const label = $derived(settings.lessonsDone.includes(listing.name) ? text.again : text.learn)}
        <SmallTable {listing} way={{ label, href: `#/learn/${listing.name}` }}>{listing.blurb}</SmallTable>
      {/each}
    </SmallTables>
    <Button href="#/learn/{BASICS}">{text.basics}</Button>
  </Screen>
{/if}
