<!-- @component Offers stronger opponents, once the player has earned them. -->
<script lang="ts">
  import { gameNamed } from "../games";
  import { setups } from "../menu/setups.svelte";
  import { router } from "../router.svelte";
  import { text } from "../text/rating";
  import Button from "../ui/Button.svelte";

  let { game, level }: { game: string; level: string } = $props();

  function accept() {
    const { levels } = setups[game];
    const { partners } = gameNamed(game).tables[levels.length + 1];
    // A partner rises with the others, and is never made weaker.
    setups[game].levels = levels.map((old, bot) =>
      partners.includes(bot + 1) && old === "expert" ? old : level,
    );
    router.go(`/new/${game}`);
  }
</script>

<div>
  <b>{text.earned(level)}</b>
  <Button kind="gold" onclick={accept}>{text.tryLevel(level)}</Button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    line-height: 1.2;
  }
  div > :global(.button) {
    flex: none;
  }
</style>
