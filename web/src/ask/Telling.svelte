<!-- @component Takes the next thing that a player has to tell: a card from the pack, or a call. -->
<script lang="ts">
  import PackPicker from "../cards/PackPicker.svelte";
  import type { Asked } from "../engine/messages";
  import Button from "../ui/Button.svelte";
  import Keypad from "../ui/Keypad.svelte";
  import { say, t } from "../words/words.svelte";
  import type { Asker } from "./asker.svelte";

  interface Props {
    asker: Asker;
    asked: Asked;
    /** The hand is asked for again, though it is whole. */
    changing: boolean;
  }

  let { asker, asked, changing = $bindable() }: Props = $props();

  const { part, prompt, cards, choices, layout, may_stop } = $derived(
    changing
      ? {
          ...asked.wanted,
          part: "hand" as const,
          prompt: t("asking-changing"),
          cards: asked.pack,
          choices: [],
          may_stop: true,
        }
      : asked.wanted,
  );
  const chosen = $derived(part === "actions" || part === "leader" ? undefined : asked.story[part]);
  let typed = $state("");

  async function add(value: string): Promise<boolean> {
    const to = part;
    const taken = await asker.change((story) => {
      if (to === "leader") return { leader: Number(value) };
      const again = to !== "actions" && story[to].includes(value);
      const list = again ? story[to].filter((card) => card !== value) : [...story[to], value];
      return to === "hand" ? { hand: list, whole: false } : { [to]: list };
    });
    if (taken) changing = false;
    return taken;
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (await add(typed)) typed = "";
  }

  async function stop() {
    await asker.change(() => ({ whole: true }));
    changing = false;
  }
</script>

<section>
  <header>
    <h2 aria-live="polite" data-wanted={part}>{say(prompt)}</h2>
    {#if may_stop}<Button kind="primary" onclick={stop}>{t("asking-whole")}</Button>{/if}
  </header>
  {#if cards.length}<PackPicker label={say(prompt)} {cards} {chosen} onpick={add} />{/if}
  {#if choices.length}
    <div class="keys">
      <Keypad
        label={say(prompt)}
        {layout}
        {choices}
        wordsFirst
        onchoose={add}
        onrefuse={(why) => (asker.problem = why)}
      />
    </div>
  {/if}
  {#if chosen}
    <form onsubmit={submit}>
      <input
        aria-label={t("asking-type")}
        placeholder={t("asking-example")}
        maxlength="500"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        bind:value={typed}
      />
      <Button type="submit" disabled={!typed.trim()}>{t("asking-add")}</Button>
    </form>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    margin-top: -0.5rem;
  }
  /* The count of cards stays in sight all the way down the pack. */
  header {
    position: sticky;
    top: var(--bar);
    z-index: 4;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 3.4rem;
    background: var(--page);
  }
  header > :global(button) {
    flex: none;
  }
  h2 {
    font: 700 1.15rem/1.2 var(--font);
  }
  .keys {
    padding: 0.55rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }
</style>
