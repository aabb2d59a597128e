<!-- @component Explains a puzzling rule the first time that it matters, and never again. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Scene } from "../engine/messages";
  import { settings } from "../settings.svelte";
  import { tips } from "../text/table";
  import Button from "../ui/Button.svelte";
  import Bubble from "./Bubble.svelte";

  let { tip, at, above }: { tip: Scene["tips"][number]; at: number; above: boolean } = $props();

  const shown = untrack(() => tip);

  function seen() {
    if (!settings.tipsSeen.includes(shown)) settings.tipsSeen = [...settings.tipsSeen, shown];
  }

  // Playing on counts as having read it.
  onDestroy(seen);
</script>

<Bubble {at} {above}>
  <p role="note">{tips[tip]}</p>
  <Button kind="gold" onclick={seen}>{tips.dismiss}</Button>
</Bubble>
