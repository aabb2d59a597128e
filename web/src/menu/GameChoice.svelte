<!-- @component Chooses a game. The chosen one lies on its own baize. -->
<script lang="ts">
  import { games } from "../games";
  import { say } from "../words/words.svelte";
  import { clothOf } from "./cloth";
  import Fan from "./Fan.svelte";

  interface Props {
    label: string;
    /** Keep the label for screen readers only. */
    hideLabel?: boolean;
    value: string;
  }

  let { label, hideLabel = false, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ spoken: hideLabel }}>{label}</legend>
  <div>
    {#each games as game (game.name)}
      <label style:--cloth={clothOf(game.name)}>
        <Fan cards={game.fan} />
        <input type="radio" {name} value={game.name} bind:group={value} />
        {say(game.title)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    container-type: inline-size;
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
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem;
  }
  label {
    position: relative;
    display: grid;
    grid-template: 2.3rem auto / minmax(0, 1fr);
    gap: 0.15rem;
    padding-block: 0.35rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-weight: 650;
    line-height: 1.15;
    text-align: center;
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
    outline: 2px solid transparent;
    background: var(--cloth);
    color: var(--on-felt);
  }
  @container (min-width: 36rem) {
    div {
      grid-template-columns: repeat(auto-fit, minmax(5.6rem, 1fr));
    }
  }
  @container (min-width: 736px) {
    @media (min-height: 40rem) {
      div {
        gap: 8px;
      }
      label {
        grid-template-rows: clamp(3.5rem, 7cqw, 5rem) auto;
        gap: 0.4rem;
        padding-block: 0.75rem;
      }
    }
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      outline-width: 3px;
    }
  }
</style>
