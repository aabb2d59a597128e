<!-- @component Whether the page has its copy for playing offline. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import { offline } from "../offline/offline.svelte";
  import { shell } from "../text/shell";
</script>

<p class="muted" role="status">
  {#if offline.status === "ready"}
    <CircleCheck size="1.15em" aria-hidden="true" />{shell.offline.ready}
  {:else if offline.status === "copying"}
    {shell.offline.copying}
  {/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
  }
</style>
