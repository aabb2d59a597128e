<!-- @component Offers the level that suits the player's rating, and deals a game against it. -->
<script lang="ts">
  import type { Suggestion } from "../engine/messages";
  import { seatAll, setups } from "../menu/setups.svelte";
  import { router } from "../router.svelte";
  import { isUnfinished, startGame } from "../solo/start";
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";

  let { game, suggestion }: { game: string; suggestion: Suggestion } = $props();

  const { level } = $derived(suggestion);

  function accept() {
    seatAll(game, level);
    // The set-up screen asks before it replaces a game.
    if (isUnfinished(game)) router.go(`/new/${game}`);
    else startGame(game, $state.snapshot(setups[game]));
  }
</script>

<div>
  <p>{suggestion.harder ? t("rating-harder", { level }) : t("rating-closer", { level })}</p>
  <Button kind="quiet" onclick={accept}>{t("rating-try-level", { level })}</Button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding-inline: 0.75em 0.1em;
    border-radius: var(--radius);
    background: var(--accent-wash);
    font-size: clamp(16px, 4vw, 1em);
    line-height: 1.2;
  }
  div > :global(.button) {
    flex: none;
  }
</style>
