<!-- @component A score to type. A phone's number keys may have no minus, so a button gives one. -->
<script lang="ts">
  import Diff from "@lucide/svelte/icons/diff";
  import { t } from "../words/words.svelte";
  import IconButton from "./IconButton.svelte";

  let { label, value, onchange }: { label: string; value: string; onchange: (value: string) => void } =
    $props();

  let typed = $derived(value);
  const id = $props.id();

  const negate = () =>
    onchange((typed = /^\s*[-−]/.test(typed) ? typed.trim().slice(1) : `-${typed.trim()}`));
</script>

<div>
  <label for={id}><bdi>{label}</bdi></label>
  <IconButton
    icon={Diff}
    label={t("controls-negate", { whose: label })}
    disabled={!/[1-9]/.test(typed)}
    onclick={negate}
  />
  <input
    {id}
    inputmode="numeric"
    maxlength="10"
    placeholder="0"
    bind:value={typed}
    onchange={() => onchange(typed)}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 6rem;
    align-items: center;
    gap: 0.25rem;
    overflow-wrap: anywhere;
  }
  input {
    text-align: right;
  }
</style>
