<script lang="ts">
  import { untrack, type Component } from "svelte";
  import { isOutdated, renew } from "./offline/outdated";
  import { router } from "./router.svelte";
  import { routes, type ScreenProps } from "./routes";
  import { settings } from "./settings.svelte";
  import Broken from "./shell/Broken.svelte";
  import StorageNotice from "./shell/StorageNotice.svelte";
  import { chosenLanguage } from "./words/languages";
  import { speak, t } from "./words/words.svelte";

  interface Shown extends ScreenProps {
    Screen?: Component<ScreenProps>;
    problem?: "unknown" | "outdated" | "download";
  }

  // The old screen stays until the new one has been downloaded, so nothing flashes in between.
  let shown = $state.raw<Shown>();

  const speakFor = (screen: string) => speak(chosenLanguage(), screen ? ["first", "rest"] : ["first"]);

  async function show(address: typeof router.current) {
    const next: Shown = { path: address.path, query: address.query };
    try {
      if (!Object.hasOwn(routes, address.screen)) next.problem = "unknown";
      else {
        const words = untrack(() => speakFor(address.screen));
        const [screen] = await Promise.all([routes[address.screen](), words]);
        next.Screen = screen.default as Component<ScreenProps>;
      }
    } catch {
      next.problem = (await isOutdated()) ? "outdated" : "download";
    }
    if (address !== router.current) return;
    shown = next;
    scrollTo(0, 0);
  }

  $effect(() => void show(router.current));
  // A change of language leaves the screen in place. `show` reports a download that fails.
  $effect(() => void speakFor(router.current.screen).catch(() => {}));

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
      <Broken
        reason={t("shell-broken", { problem: shown.problem })}
        onretry={shown.problem === "outdated" ? renew : reload}
      />
    {/if}
    {#snippet failed()}
      <Broken reason={t("shell-broken-fault")} onretry={reload} />
    {/snippet}
  </svelte:boundary>
{/key}
<StorageNotice />
