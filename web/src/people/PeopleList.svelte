<!-- @component Everyone on the device. A tap on someone else switches to them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../words/words.svelte";
  import Face from "./Face.svelte";
  import { labelOf, people, type Person } from "./people.svelte";

  interface Props {
    /** The person who is playing already has been tapped. */
    onstay: () => void;
    /** Goes at the end of each person's row. */
    tool?: Snippet<[Person]>;
  }

  let { onstay, tool }: Props = $props();
</script>

<ul>
  {#each people.all as person (person.id)}
    {const current = $derived(person.id === people.current.id)}
    <li>
      <button
        type="button"
        aria-current={current}
        onclick={() => (current ? onstay() : people.switchTo(person.id))}
      >
        <Face {person} />
        <span>
          <b><bdi>{labelOf(person)}</bdi></b>
          <small>{current ? t("menu-people-playing") : t("menu-people-switch")}</small>
        </span>
      </button>
      {@render tool?.(person)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.75em;
    min-width: 0;
    padding: 0.45em 0.7em 0.45em 0.5em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    line-height: 1.2;
    text-align: left;
  }
  [aria-current="true"] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  @media (hover: hover) {
    button:hover {
      background: var(--accent-wash);
    }
  }
  span {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--muted);
  }
</style>
