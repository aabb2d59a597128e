<!-- @component Notices in the lobby and at the table: the connection, a refusal, and what others have changed. -->
<script lang="ts">
  import Toast from "../ui/Toast.svelte";
  import { say, t } from "../words/words.svelte";
  import { lasting } from "./lasting.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();

  // A blip that mends itself at once is not worth a word.
  const cutOff = lasting(() => !visit.connection.open || undefined, 1000);
</script>

{#if cutOff.value}
  <Toast>
    {say(visit.connection.goodbye?.why)}
    {visit.company?.seat === null ? t("friends-watch-reconnecting") : t("friends-visit-reconnecting")}
  </Toast>
{/if}
{#key visit.problem}
  {#if visit.problem}
    <Toast kind="problem" passing onclose={() => (visit.problem = "")}>{visit.problem}</Toast>
  {/if}
{/key}
{#key visit.change}
  {#if visit.change}<Toast passing onclose={() => (visit.change = "")}>{visit.change}</Toast>{/if}
{/key}
