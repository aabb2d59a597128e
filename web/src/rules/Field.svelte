<!-- @component The control for one option, chosen by the kinds of value that it takes. -->
<script lang="ts">
  import type { OptionField } from "../engine/messages";
  import Segmented from "../ui/Segmented.svelte";
  import Switch from "../ui/Switch.svelte";
  import { say, t } from "../words/words.svelte";
  import ListInput from "./ListInput.svelte";
  import Stepper from "./Stepper.svelte";

  let { field, onchange }: { field: OptionField; onchange: (value: OptionField["value"]) => void } = $props();

  const OWN = -1;
  const FIRST_NUMBER = 10;
  const id = $props.id();
  const { choices, numbers, items } = $derived(field);
  const title = $derived(say(field.title));
  const explanation = $derived(say(field.explanation));

  /** The place of the named choice, or `OWN` for a number or a list of the player's own. */
  let chosen = $derived(choices.findIndex(({ value }) => value === field.value));
  const typed = $derived(choices.some(({ value }) => value === field.value) ? "" : say(field.text));
  const options = $derived([
    ...choices.map(({ label }, value) => ({ value, label: say(label) })),
    ...(numbers || items ? [{ value: OWN, label: numbers ? t("picker-a-number") : t("picker-a-list") }] : []),
  ]);

  function choose(place: number) {
    chosen = place;
    if (place !== OWN) onchange(choices[place].value);
    else if (numbers) onchange(Math.min(Math.max(FIRST_NUMBER, numbers.least), numbers.most));
    else onchange("");
  }
</script>

<div class={["field", { changed: field.changed }]}>
  {#if field.switch}
    <Switch label={title} hint={explanation} bind:checked={() => field.value === true, onchange} />
  {:else}
    <div class={{ beside: numbers && !choices.length }}>
      {#if title !== say(field.group)}<b>{title}</b>{/if}
      <small {id}>{explanation}</small>
      {#if choices.length}
        <Segmented label={title} hideLabel {options} bind:value={() => chosen, choose} />
      {/if}
      {#if chosen === OWN && numbers}
        <Stepper {title} described={id} range={numbers} value={typed} {onchange} />
      {:else if chosen === OWN && items}
        <ListInput {title} items={items.map(say)} value={typed} {onchange} />
      {/if}
    </div>
  {/if}
  {#if field.changed}
    <span class="spoken">{t("picker-changed-mark")}</span>{#if field.conflicts}<small>
        {say(field.conflicts)}
      </small>{/if}{/if}
  {#if field.gave_way}<small class="gave-way">{say(field.gave_way)}</small>{/if}
</div>

<style>
  .field,
  .field > div {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .field > .beside {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.15rem 0.75rem;
  }
  .beside small {
    grid-area: 2 / 1 / auto / -1;
  }
  .field > :not(.beside) b {
    margin-bottom: -0.5rem;
  }
  .changed::before {
    position: absolute;
    inset: 0 auto 0 -0.65rem;
    width: 0.25rem;
    border-radius: 1rem;
    background: var(--gold);
    content: "";
  }
  b {
    font-weight: 650;
  }
  small {
    display: block;
    color: var(--muted);
  }
  .gave-way {
    padding: 0.4rem 0.7rem;
    border-radius: var(--radius);
    background: var(--gold-wash);
    color: var(--ink);
  }
</style>
