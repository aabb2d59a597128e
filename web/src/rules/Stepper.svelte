<!-- @component A number to tap up and down or to type. What is typed is passed on for the engine to read. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import type { NumberRange } from "../engine/messages";
  import IconButton from "../ui/IconButton.svelte";
  import { t } from "../words/words.svelte";

  interface Props {
    title: string;
    /** The id of its explanation. */
    described: string;
    range: NumberRange;
    value: string;
    onchange: (value: string) => void;
  }

  let { title, described, range, value, onchange }: Props = $props();

  let shown = $derived(value);

  function step(by: number) {
    shown = String(Math.min(Math.max((Math.round(+shown) || 0) + by, range.least), range.most));
    onchange(shown);
  }
</script>

<div>
  <IconButton
    icon={Minus}
    label={t("picker-less", { title })}
    data-repeats
    onclick={() => step(-range.step)}
  />
  <input
    aria-label={title}
    aria-describedby={described}
    inputmode="numeric"
    maxlength="6"
    bind:value={shown}
    onfocus={(event) => event.currentTarget.select()}
    onchange={() => onchange(shown)}
  />
  <IconButton icon={Plus} label={t("picker-more", { title })} data-repeats onclick={() => step(range.step)} />
</div>

<style>
  div {
    display: flex;
    justify-self: end;
    border-radius: 1.4rem;
    background: var(--sunken);
  }
  div input {
    width: 3.1rem;
    padding-inline: 0;
    font-weight: 700;
    text-align: center;
  }
</style>
