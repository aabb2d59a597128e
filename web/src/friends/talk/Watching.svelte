<!-- @component How many are watching now, if any. It opens Players, which names them. -->
<script lang="ts" module>
  import type { Company } from "../../engine/messages";

  export const watchingNow = ({ table }: Company) =>
    table.watchers.flatMap(({ name, away }) => (away ? [] : name));
</script>

<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import { t } from "../../words/words.svelte";

  let { company, onclick }: { company: Company; onclick: () => void } = $props();

  const names = $derived(watchingNow(company));
  const label = $derived(t("friends-watch-who", { names, count: names.length }));
</script>

{#if names.length}
  <button type="button" aria-label={label} title={label} {onclick} data-watching>
    <Eye size="1.15em" aria-hidden="true" />{names.length}
  </button>
{/if}

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    align-self: stretch;
    gap: 0.3em;
    padding-inline: 0.6em 0.75em;
    outline-offset: -3px;
    font-weight: 650;
  }
</style>
