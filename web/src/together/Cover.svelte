<!-- @component Stands in place of the table while the device changes hands. It is given no card. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import { onMount } from "svelte";
  import { shownName } from "../players";
  import Avatar from "../table/Avatar.svelte";
  import Button from "../ui/Button.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { say, t, type Text } from "../words/words.svelte";

  interface Props {
    /** Who is to lift it. */
    name: string;
    /** The game, and how far it has got. */
    game: Text;
    deal: Text;
    onlift: () => void;
    onleave: () => void;
  }

  let { name, game, deal, onlift, onleave }: Props = $props();

  /** Longer than the slowest double tap, and shorter than it takes to hand a device over. */
  const DEAF_MS = 700;
  let deaf = $state(true);

  onMount(() => {
    const timer = setTimeout(() => (deaf = false), DEAF_MS);
    return () => clearTimeout(timer);
  });
</script>

<main data-cover>
  <header>
    <IconButton icon={ArrowLeft} label={t("felt-bar-leave")} onclick={onleave} />
    <p><b><bdi>{say(game)}</bdi></b> {say(deal)}</p>
  </header>
  <div class="whom">
    <span class="face"><Avatar {name} /></span>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>
      {t("together-pass-to", { name: shownName(name) })}
    </h1>
    <Button kind="gold" disabled={deaf} data-lift onclick={onlift}>
      {t("together-lift", { name: shownName(name) })}
    </Button>
  </div>
</main>

<style>
  main {
    --focus: #fff;

    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow-y: auto;
    padding: max(0.4rem, env(safe-area-inset-top)) max(0.5rem, env(safe-area-inset-right))
      max(0.4rem, env(safe-area-inset-bottom)) max(0.5rem, env(safe-area-inset-left));
    background:
      url("../table/nap.svg"),
      radial-gradient(farthest-corner at 50% 45%, #ffffff0f, transparent 35%, #00000073) var(--cloth);
    color: var(--on-felt);
    -webkit-user-select: none;
    user-select: none;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.6em;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .whom {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    gap: 1.1em;
    padding: 0 0.75rem 10dvh;
    font-size: clamp(1.1rem, 3.4vmin, 1.7rem);
    overflow-wrap: anywhere;
    text-align: center;
  }
  .face {
    border-radius: 50%;
    box-shadow:
      0 0 0 0.1em var(--gold),
      var(--shadow-high);
    font-size: min(2.3em, 9dvh);
  }
  h1 {
    font-size: 2em;
  }
  .whom > :global(button) {
    min-width: min(14em, 100%);
    margin-top: 0.4em;
    transition: opacity 0.25s;
  }
</style>
