<!-- @component For the menu: once there is a game or a pad to lose, warns that it may go, until that is read. -->
<script lang="ts">
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import { text } from "../text/storage";
  import Button from "../ui/Button.svelte";
  import { isFleeting } from "./device";
  import KeepSafe from "./KeepSafe.svelte";
  import { mayBeCleared } from "./lasting";
  import * as local from "./local";
  import { pads } from "./pads";
  import { saves } from "./saves";

  const WARNED = "warned-of-clearing";

  let due = $state(false);
  let open = $state(false);

  async function anyGame() {
    if (saves.slots().length || pads.ids().length) return true;
    const { finishedGames } = await import("./finished");
    return (await finishedGames.ids()).length > 0;
  }

  async function look() {
    due = !local.read(WARNED) && (await anyGame()) && (await mayBeCleared());
  }

  function read() {
    local.write(WARNED, "true");
    open = true;
  }

  // Where storage is blocked, the page already says something worse.
  look().catch(() => {});
</script>

{#if due}<Button kind="glass" icon={ShieldAlert} onclick={read}>
    {isFleeting ? text.fleeting : text.warning}
  </Button>{/if}
{#if open}<KeepSafe onclose={() => (due = open = false)} />{/if}
