<script lang="ts">
  import type { Component } from "svelte";
  import { isOutdated, renew } from "./offline/outdated";
  import { router } from "./router.svelte";
  import { routes, type ScreenProps } from "./routes";
  import { settings } from "./settings.svelte";
  import Broken from "./shell/Broken.svelte";
  import StorageNotice from "./shell/StorageNotice.svelte";
  import { shell } from "./text/shell";
  import { chosenLanguage } from "./words/languages";
  import { speak } from "./words/words.svelte";

  interface Shown extends ScreenProps {
    Screen?: Component<ScreenProps>;
    problem?: string;
    outdated?: boolean;
  }

  // The old screen stays until the new one has been downloaded, so nothing flashes in between.
  let shown = $state.raw<Shown>();

  async function show(address: typeof router.current) {
    const next: Shown = { path: address.path, query: address.query };
    try {
      if (!Object.hasOwn(routes, address.screen)) next.problem = shell.broken.unknown;
      else {
        const words = speak(chosenLanguage(), address.screen ? ["first", "rest"] : ["first"]);
        const [screen] = await Promise.all([routes[address.screen](), words]);
        next.Screen = screen.default as Component<ScreenProps>;
      }
    } catch {
      next.outdated = await isOutdated();
      next.problem = next.outdated ? shell.broken.outdated : shell.broken.download;
    }
    if (address !== router.current) return;
    shown = next;
    scrollTo(0, 0);
  }

  $effect(() => void show(router.current));

  $effect.pre(() => {
    document.documentElement.dataset.theme = settings.theme;
    document.documentElement.dataset.back = settings.back;
    document.documentElement.dataset.cloth = settings.cloth;
    document.documentElement.toggleAttribute("data-four-colour", settings.fourColour);
    document.documentElement.toggleAttribute("data-large", settings.large);
  });

  const reload = () => location.reload();
</script>

{#key shown}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if shown?.Screen}
      <shown.Screen path={shown.path} query={shown.query} />
    {:else if shown?.problem}
      <Broken reason={shown.problem} onretry={shown.outdated ? renew : reload} />
    {/if}
    {#snippet failed()}
      <Broken reason={shell.broken.fault} onretry={reload} />
    {/snippet}
  </svelte:boundary>
{/key}
<StorageNotice />
