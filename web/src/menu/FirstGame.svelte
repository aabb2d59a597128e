<!-- @component Asks, once for each game, how well the player knows it. -->
<script lang="ts" module>
  import { noteIn, settings } from "../settings.svelte";
  import { saves } from "../storage/saves";

  export const isFirst = (game: string) => !settings.asked.includes(game) && !saves.read(game);
</script>

<script lang="ts">
  import { gameNamed } from "../games";
  import { router } from "../router.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import { seatAll } from "./setups.svelte";

  interface Props {
    game: string;
    /** The player has not chosen the levels, so the answer may. */
    chooseLevels?: boolean;
    onplay: () => void;
    onclose: () => void;
  }

  let { game, chooseLevels = false, onplay, onclose }: Props = $props();

  function answer(knows: string) {
    noteIn("asked", game);
    if (knows === "well") noteIn("knownWell", game);
    else if (chooseLevels) seatAll(game, "casual");
    if (knows === "never") router.go(`/learn/${game}`);
    else onplay();
  }
</script>

<Dialog title={t("menu-first-game-title", { game: gameNamed(game).title })} {onclose}>
  {#each ["never", "little", "well"] as const as knows (knows)}
    <button type="button" onclick={() => answer(knows)}>
      <b>{t("menu-first-game-answers", { knows })}</b>
      <span class="muted">
        {knows === "little" && chooseLevels
          ? t("menu-first-game-gently")
          : t("menu-first-game-then", { knows })}
      </span>
    </button>
  {/each}
</Dialog>

<style>
  button {
    display: grid;
    padding: 0.6rem 1rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline-offset: -3px;
    background: var(--sunken);
    line-height: 1.3;
    text-align: left;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--accent-wash);
    }
  }
</style>
