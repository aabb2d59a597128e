<!-- @component The help, over whatever is on the screen. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Guide } from "../engine/messages";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import { t } from "../words/words.svelte";
  import Manual from "./Manual.svelte";

  let { load, onclose }: { load: () => Promise<Guide>; onclose: () => void } = $props();

  let guide = $state.raw<Guide>();
  const loading = untrack(() => load()).then((loaded) => (guide = loaded));
</script>

<Dialog title={guide ? t("help-title-of", { game: guide.title }) : t("help-title")} {onclose} wide>
  <!-- As tall for a short part as for a long one, so that the tabs stay under the finger. -->
  <div>
    {#await loading}
      <p class="muted" role="status">{t("help-waiting")}</p>
    {:then guide}
      <Manual {guide} />
    {:catch}
      <Notice kind="problem">{t("help-failed")}</Notice>
    {/await}
  </div>
</Dialog>

<style>
  div {
    min-height: calc(100dvh - 6.5rem);
  }
</style>
