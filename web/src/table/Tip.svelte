<!-- @component Explains a puzzling rule the first time that it matters, and never again. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Tip } from "../engine/messages";
  import { noteIn } from "../settings.svelte";
  import { say } from "../words/words.svelte";
  import Strip from "./Strip.svelte";

  let { tip }: { tip: Tip } = $props();

  const shown = untrack(() => tip.name);

  const seen = () => noteIn("tipsSeen", shown);

  // Playing on counts as having read it.
  onDestroy(seen);
</script>

<Strip ondismiss={seen}><p role="note">{say(tip.text)}</p></Strip>
