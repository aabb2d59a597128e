<!-- @component One of a few choices, side by side. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    /** Keep the label for screen readers only. */
    hideLabel?: boolean;
    hint?: string;
    /** The options are short, and may crowd together to stay in one row. */
    tight?: boolean;
    options: readonly { value: Value; label: string }[];
    value: Value;
  }

  let { label, hideLabel = false, hint, tight = false, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset aria-describedby={hint && name}>
  <legend class={{ spoken: hideLabel }}>{label}</legend>
  <div class={{ tight }}>
    {#each options as option (option.value)}
      <label>
        <input type="radio" {name} value={option.value} bind:group={value} />
        {option.label}
      </label>
    {/each}
  </div>
  {#if hint}<small id={name} aria-live="polite">{hint}</small>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.4rem;
    padding: 0;
    font-weight: 650;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    padding: 0.2rem;
    border-radius: 0.9rem;
    background: var(--sunken);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.5rem;
    padding: 0.25rem 0.6rem;
    border-radius: 0.7rem;
    color: var(--ink);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .tight label {
    padding-inline: 0.15rem;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
  }
  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
  small {
    display: block;
    margin-top: 0.35rem;
    color: var(--muted);
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      outline: 2px solid;
    }
  }
</style>
