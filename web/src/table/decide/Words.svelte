<!-- @component A few calls in words, each made with one tap. Their bolder forms are under them, then the pass. -->
<script lang="ts">
  import type { Choice } from "../../engine/messages";
  import Marked from "../Marked.svelte";
  import Key from "./Key.svelte";
  import { placed, type DecisionProps } from "./props";
  import Tray from "./Tray.svelte";
  import { TapTwice } from "./twice.svelte";

  let { decision, box, suggested, onact, onrefuse }: DecisionProps = $props();

  const { main, under, beside, decline } = $derived(placed(decision));
  const others = $derived(decline ? [...beside, decline] : beside);
  const lines = $derived(under.length > 1 ? [main, under, others] : [main, [...under, ...others]]);
  const first = $derived(lines.flat().find(({ why_not }) => !why_not));
  const twice = new TapTwice((action) => onact(action));

  function pick({ action, why_not }: Choice) {
    if (why_not) onrefuse(why_not);
    else twice.tap(action);
  }
</script>

<Tray {box} label={decision.title}>
  <div class="words">
    {#each lines as line, place (place)}
      <div class={["line", { crowded: line.length > 2, even: under.length > 1 }]}>
        {#each line as choice (choice.action)}
          <Key
            main={choice !== decline && choice.place === first?.place}
            decline={choice === decline}
            barred={choice.why_not !== null}
            {...twice.key(choice.action)}
            suggested={suggested.includes(choice.action)}
            aria-label={choice.spoken}
            data-action={choice.action}
            data-first={choice === first || null}
            onclick={() => pick(choice)}
          >
            <Marked text={choice.text} />
          </Key>
        {/each}
      </div>
    {/each}
  </div>
</Tray>

<style>
  .words {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    width: 20.3em;
    max-width: 100%;
    min-height: 0;
  }
  .line {
    display: flex;
    flex: 0 1 2.6em;
    gap: 0.3em;
  }
  .line:first-child {
    flex-basis: 3em;
  }
  .line > :global(*) {
    flex: 1 1 auto;
  }
  .even > :global(*) {
    flex: 1;
  }
  .line:not(.crowded) > :global(*) {
    font-size: calc(1em * var(--text));
  }
  /* Four suits fit a phone only with each name under its sign. */
  .crowded:first-child :global(.marked) {
    flex-direction: column;
    align-items: center;
    letter-spacing: -0.02em;
    white-space: normal;
  }
</style>
