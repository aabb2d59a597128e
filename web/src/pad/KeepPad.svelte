<!-- @component The way to keep a pad from one card night to the next, where the browser may not. -->
<script lang="ts">
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import { isApple, isFleeting } from "../storage/device";
  import KeepSafe from "../storage/KeepSafe.svelte";
  import { mayBeCleared } from "../storage/lasting";
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";

  let atRisk = $state(false);
  let open = $state(false);

  async function look() {
    open = false;
    // Other browsers clear only when space runs short, which the menu's warning is enough for.
    atRisk = (isApple || isFleeting) && (await mayBeCleared());
  }
  void look();
</script>

{#if atRisk}
  <Button kind="quiet" icon={ShieldAlert} wide onclick={() => (open = true)}>
    {t("scorepad-keep-safe")}
  </Button>
{/if}
{#if open}<KeepSafe onclose={look} />{/if}
