<!-- @component A choice among a few pictures. -->
<script lang="ts" generics="Value extends string">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    /** Each value's name, for a screen reader. */
    options: { value: Value; label: string }[];
    value: Value;
    picture: Snippet<[value: Value]>;
  }

  let { label, options, value = $bindable(), picture }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  {#each options as option (option.value)}
    <label>
      <input type="radio" {name} value={option.value} aria-label={option.label} bind:group={value} />
      {@render picture(option.value)}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    gap: 0.9rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.6rem;
    padding: 0;
    font-weight: 600;
  }
  label {
    position: relative;
    font-size: 11px;
  }
  input {
    position: absolute;
    inset: -5px;
    z-index: 1;
    width: auto;
    height: auto;
    margin: 0;
    border-radius: 10px;
    appearance: none;
    cursor: pointer;
  }
  input:checked {
    border: 3px solid var(--accent);
  }
</style>
