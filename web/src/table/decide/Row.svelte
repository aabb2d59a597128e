<!-- @component A row or two of calls, each made with one tap. A barred number is crossed out. -->
<script lang="ts">
  import { say } from "../../words/words.svelte";
  import Marked from "../Marked.svelte";
  import CallKey from "./CallKey.svelte";
  import type { DecisionProps } from "./props";
  import Tray from "./Tray.svelte";
  import { TapTwice } from "./twice.svelte";

  let { decision, box, suggested, onact, onrefuse }: DecisionProps = $props();

  const { choices } = $derived(decision);
  const columns = $derived(choices.length > 6 ? Math.ceil(choices.length / 2) : choices.length);
  const first = $derived(choices.find(({ why_not }) => !why_not));
  const twice = new TapTwice((action) => onact(action));
</script>

<Tray {box} label={decision.title}>
  <div class="row" style:--columns={columns}>
    {#each choices as choice (choice.action)}
      <CallKey
        {choice}
        {twice}
        {onrefuse}
        first={choice === first}
        suggested={suggested.includes(choice.action)}
      >
        <b class={{ word: say(choice.text).length > 2 }}><Marked text={choice.text} /></b>
        {#if choice.why_not}<svg class="cross" viewBox="0 0 10 10">
            <path d="M1 9 9 1" />
          </svg>{/if}
      </CallKey>
    {/each}
  </div>
</Tray>

<style>
  .row {
    display: grid;
    grid-auto-rows: 3em;
    grid-template-columns: repeat(var(--columns), minmax(0, 3.4em));
    gap: 0.35em;
  }
  b {
    font: 700 1.45em/1 var(--font-display);
  }
  .word {
    font-size: 1.1em;
  }
  svg {
    position: absolute;
    width: 1.9em;
    stroke: var(--bad);
    stroke-linecap: round;
    stroke-width: 0.8;
  }
</style>
