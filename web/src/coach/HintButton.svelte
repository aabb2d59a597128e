<!-- @component The table's hint button. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import type { Scene } from "../engine/messages";
  import IconButton from "../ui/IconButton.svelte";
  import { t } from "../words/words.svelte";
  import type { Hints } from "./hints.svelte";

  let { hints, scene, deciding }: { hints: Hints; scene: Scene; deciding: boolean } = $props();

  // A hint is for one decision.
  const calls = $derived(scene.bids.filter(({ seat }) => seat === scene.seat).length);
  const decision = $derived([scene.deal, scene.phase, scene.hand.length, calls].join());
  $effect(() => {
    void decision;
    return () => hints.close();
  });
</script>

<IconButton
  icon={Lightbulb}
  label={t("hint-title")}
  disabled={!deciding || !!scene.decision?.forced}
  onclick={() => (hints.open ? hints.close() : hints.ask())}
/>
