<!-- @component The deal that is being scored: who deals what, and the answers so far, each of which can be changed. -->
<script lang="ts">
  import type { PadChoice, PadEntry } from "../engine/messages";
  import Marked from "../table/Marked.svelte";
  import { say, t, type Text } from "../words/words.svelte";

  interface Props {
    entry: PadEntry;
    /** The key of the question that is being asked. */
    asking?: string;
    onreopen: (key: string) => void;
  }

  let { entry, asking, onreopen }: Props = $props();

  const answered = $derived(entry.questions.filter(({ answer }) => answer));
  const topics = $derived(new Set(answered.map(({ topic }) => say(topic))));
  const correcting = $derived(entry.correcting !== null);
  const title = $derived.by(() => {
    if (!correcting || typeof entry.title === "string") return say(entry.title);
    const { word, number, deals } = entry.title.values;
    return t("scorepad-correcting", { word, number, deals });
  });
</script>

{#snippet said(whose: Text, { text, is_name }: PadChoice)}
  {#if whose}<bdi>{say(whose)}</bdi>{/if}
  <b>
    {#if is_name}<bdi>{say(text)}</bdi>{:else}<Marked {text} />{/if}
  </b>
{/snippet}

<section class={{ correcting }}>
  <header>
    <h2>{title}</h2>
    <p data-reminders>
      <b>
        <bdi>{t("scorepad-deals", { name: entry.dealer })}</bdi>
      </b>{#each entry.reminders as reminder, place (place)}<span>
          {say(reminder)}
        </span>{/each}
    </p>
  </header>
  {#each topics as topic (topic)}
    <div class="topic">
      <span class="muted">{topic}</span>
      <div>
        {#each answered.filter((each) => say(each.topic) === topic) as { key, whose, answer, choices } (key)}
          {#if choices.filter(({ why_not }) => why_not === null).length > 1}
            <button
              aria-label={t("scorepad-change", { topic, whose, answer: answer!.spoken ?? answer!.text })}
              aria-pressed={key === asking}
              data-key={key}
              onclick={() => onreopen(key)}
            >
              {@render said(whose, answer!)}
            </button>
          {:else}
            <span class="filled">
              {@render said(whose, answer!)}<span class="spoken">{t("scorepad-filled")}</span>
            </span>
          {/if}
        {/each}
      </div>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: 0.5rem;
    padding: 0.75rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    font-size: 1.125rem;
    overflow-wrap: anywhere;
  }
  .correcting {
    border-color: var(--gold);
    background: var(--gold-wash);
  }
  h2 {
    font-size: 1.3rem;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    margin-top: 0.2rem;
    line-height: 1.3;
  }
  .topic {
    display: grid;
    grid-template-columns: 3.6rem minmax(0, 1fr);
    align-items: start;
    gap: 0.25rem;
  }
  .topic > span {
    padding-top: 0.75rem;
    font-size: 1rem;
    line-height: 1.15;
    overflow-wrap: normal;
  }
  .topic > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  button,
  .filled {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 2.75rem;
    padding-inline: 0.6em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    line-height: 1.1;
  }
  button {
    background: var(--sunken);
  }
  .filled {
    position: relative;
    border: 1px dashed var(--edge);
  }
  .topic b {
    font-size: 1.3rem;
  }
  bdi + b {
    flex: none;
  }
  [aria-pressed="true"] {
    outline: 2px solid var(--accent);
  }
</style>
