<!-- @component Large keys for one answer. A barred key can be pressed, to learn why it is barred. -->
<script lang="ts">
  import type { PadChoice, PadQuestion } from "../engine/messages";
  import Key from "../table/decide/Key.svelte";
  import Marked from "../table/Marked.svelte";
  import { say } from "../words/words.svelte";

  interface Props {
    label: string;
    layout: PadQuestion["layout"];
    choices: PadChoice[];
    chosen?: string;
    /** Keys such as Pass come before the numbers. */
    wordsFirst?: boolean;
    onchoose: (value: string) => void;
    onrefuse: (why: string) => void;
  }

  let { label, layout, choices, chosen, wordsFirst = false, onchoose, onrefuse }: Props = $props();

  const isShort = ({ text }: PadChoice) => layout !== "words" && /^(\d|\[|.{1,3}$)/.test(say(text));
  const short = $derived(choices.filter(isShort));
  const long = $derived(choices.filter((choice) => !isShort(choice)));
  const columns = $derived(
    layout === "ladder" ? 5 : Math.ceil(short.length / Math.max(1, Math.ceil(short.length / 7))),
  );
</script>

<!-- Keyed by value, so that a key stays under the finger when the next question has it too. -->
{#snippet keys(some: PadChoice[])}
  {#each some as { value, text, spoken, is_name, why_not } (value)}
    <Key
      barred={why_not !== null}
      chosen={chosen === undefined ? undefined : chosen === value}
      data-value={value}
      onclick={() => (why_not === null ? onchoose(value) : onrefuse(say(why_not)))}
    >
      {#if is_name}<bdi>{say(text)}</bdi>{:else}<Marked {text} {spoken} />{/if}
    </Key>
  {/each}
{/snippet}

<div class="keypad" role="group" aria-label={label}>
  {#if long.length && wordsFirst}<div class="long">{@render keys(long)}</div>{/if}
  {#if short.length}<div class="short" style:--columns={columns}>{@render keys(short)}</div>{/if}
  {#if long.length && !wordsFirst}<div class="long">{@render keys(long)}</div>{/if}
</div>

<style>
  .keypad {
    --key-height: 2.9rem;
  }
  .keypad,
  .keypad > div {
    display: grid;
    gap: 0.25rem;
  }
  .short {
    grid-auto-rows: var(--key-height);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    font-size: 1.35rem;
  }
  .keypad > .long {
    display: flex;
    flex-wrap: wrap;
    font-size: 1.15rem;
  }
  .long > :global(button) {
    flex: 1 1 auto;
    min-width: 30%;
    min-height: var(--key-height);
    padding: 0.3rem 0.6rem;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .long:only-child > :global(button) {
    flex-basis: 40%;
    min-height: calc(var(--key-height) + 0.35rem);
  }
  @media (min-width: 44rem) and (min-height: 48rem) {
    .keypad {
      --key-height: 3.5rem;
    }
  }
</style>
