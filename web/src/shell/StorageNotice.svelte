<!-- @component Says, over whatever screen is shown, that the browser is refusing to save. -->
<script lang="ts">
  import { storageTrouble } from "../storage/trouble.svelte";
  import { shell } from "../text/shell";
  import Notice from "../ui/Notice.svelte";

  const trouble = $derived(storageTrouble());
  let dismissed = $state<string>();
</script>

{#if trouble && trouble !== dismissed}
  <div><Notice kind="problem" onclose={() => (dismissed = trouble)}>{shell.storage[trouble]}</Notice></div>
{/if}

<style>
  div {
    position: fixed;
    inset: max(0.5rem, env(safe-area-inset-top)) 0.5rem auto;
    z-index: 1000;
    max-width: 30rem;
    margin-inline: auto;
    border-radius: var(--radius);
    box-shadow: var(--shadow-high);
    font-size: 0.9rem;
  }
</style>
