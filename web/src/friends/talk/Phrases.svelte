<!-- @component The set phrases. Where room is short they are `brief`, and show only their pictures. -->
<script lang="ts">
  import type { Reaction } from "../../engine/messages";
  import { t } from "../../words/words.svelte";
  import { EMOJI } from "../remarks";

  let {
    brief,
    disabled,
    onchoose,
  }: { brief: boolean; disabled: boolean; onchoose: (reaction: Reaction) => void } = $props();

  const reactions = Object.keys(EMOJI) as Reaction[];
</script>

<div class={{ brief }}>
  {#each reactions as reaction (reaction)}
    {const words = $derived(t("friends-table-reaction", { reaction }))}
    <button type="button" title={words} {disabled} onclick={() => onchoose(reaction)}>
      <i aria-hidden="true">{EMOJI[reaction]}</i><span class={{ spoken: brief }}>{words}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 5px;
  }
  .brief {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 40px;
    border: 1px solid var(--line);
    border-radius: 20px;
    font-weight: 650;
    line-height: 1.1;
  }
  button:disabled {
    cursor: default;
    opacity: 0.45;
  }
  button:active:not(:disabled) {
    background: var(--line);
  }
  i {
    font-size: 1.25em;
    font-style: normal;
  }
</style>
