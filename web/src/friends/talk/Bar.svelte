<!-- @component Over the table, in room of their own: the latest line, who is watching, and any notices. -->
<script lang="ts">
  import type { Company } from "../../engine/messages";
  import { holdToasts } from "../../ui/Toast.svelte";
  import type { Talk } from "./talk.svelte";
  import Latest from "./Latest.svelte";
  import Watching, { watchingNow } from "./Watching.svelte";

  interface Props {
    talk: Talk;
    company: Company;
    /** The talk is open, and shows the same. */
    open: boolean;
    onopen: () => void;
    onplayers: () => void;
  }

  let { talk, company, open, onopen, onplayers }: Props = $props();
</script>

<!-- A quiet table has no bar. Once there, it stays, so that the cards don't move with each line. -->
{#if !open && (talk.entries.length || watchingNow(company).length)}
  <div class="bar" data-part="talk">
    <Latest {talk} onclick={onopen} />
    <Watching {company} onclick={onplayers} />
  </div>
{/if}
<div {@attach holdToasts}></div>

<style>
  .bar {
    display: flex;
    flex: none;
    height: 36px;
    background: #00000052;
    font-size: 1rem;
  }
</style>
