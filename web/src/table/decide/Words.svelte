<!-- @component A few calls in words, each made with one tap. A switch may put others in their place. -->
<script lang="ts">
  import type { Choice } from "../../engine/messages";
  import Switch from "../../ui/Switch.svelte";
  import Marked from "../Marked.svelte";
  import Key from "./Key.svelte";
  import { placed, type DecisionProps } from "./props";
  import Tray from "./Tray.svelte";
  import { TapTwice } from "./twice.svelte";

  let { decision, box, suggested, onact, onrefuse }: DecisionProps = $props();

  const { main, switched, beside, decline } = $derived(placed(decision));
  const open = (choices: Choice[]) => choices.filter(({ why_not }) => !why_not);
  const advised = (choices: Choice[]) => choices.some(({ action }) => suggested.includes(action));

  // It starts where the player will need it: on the coach's advice, or on the only calls allowed.
  const needed = $derived(advised(switched) || (open(switched).length > 0 && !open(main).length));
  // Apart from `needed`, so that only a change in that undoes the player's tap, and not a turn of the phone.
  let on = $derived(needed);
  const shown = $derived(on ? switched : main);
  const others = $derived(decline ? [...beside, decline] : beside);
  const first = $derived(open([...shown, ...others])[0]);
  const twice = new TapTwice((action) => onact(action));

  function pick({ action, why_not }: Choice) {
    if (why_not) onrefuse(why_not);
    else twice.tap(action);
  }
</script>

{#snippet key(choice: Choice)}
  <Key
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
{/snippet}

<Tray {box} label={decision.title}>
  <div class="words">
    <div class={["line", { crowded: shown.length > 2 }]}>
      {#each shown as choice (choice.action)}{@render key(choice)}{/each}
    </div>
    {#if switched.length || others.length}
      <div class="line">
        {#if switched.length}<Switch label={decision.switch} bind:checked={on} />{/if}
        {#each others as choice (choice.action)}{@render key(choice)}{/each}
      </div>
    {/if}
  </div>
</Tray>

<style>
  .words {
    display: grid;
    gap: 0.35em;
    width: 20.3em;
    max-width: 100%;
  }
  .line {
    display: flex;
    gap: 0.35em;
    height: 3em;
  }
  .line > :global(*) {
    flex: 1 1 auto;
  }
  .line > :global(label) {
    flex: none;
    gap: 0.6em;
    min-height: 0;
    padding-inline: 0.6em;
  }
  .line:first-child:not(.crowded) {
    height: calc(3em / var(--text));
    font-size: calc(1em * var(--text));
  }
  /* Four suits fit a phone only with each name under its sign. */
  .crowded :global(.marked) {
    flex-direction: column;
    align-items: center;
  }
</style>
