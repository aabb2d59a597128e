<!-- @component Asks who else is playing: one of the device's people, or someone new. -->
<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { untrack } from "svelte";
  import AddPerson from "../people/AddPerson.svelte";
  import Face from "../people/Face.svelte";
  import { labelOf, people, type Person } from "../people/people.svelte";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";

  interface Props {
    /** Those who can be chosen. With nobody, it asks for a name at once. */
    among: Person[];
    onchoose: (id: string) => void;
    onclose: () => void;
  }

  let { among, onchoose, onclose }: Props = $props();

  const before = people.all.map(({ id }) => id);
  let adding = $state(untrack(() => !among.length));

  function finish(person?: Person) {
    if (person) onchoose(person.id);
    onclose();
  }
</script>

{#if adding}
  <AddPerson onclose={() => finish(people.all.find(({ id }) => !before.includes(id)))} />
{:else}
  <Dialog title={t("together-who")} {onclose}>
    <ul class="ruled">
      {#each among as person (person.id)}
        <li>
          <button type="button" onclick={() => finish(person)}>
            <Face {person} /><bdi>{labelOf(person)}</bdi>
          </button>
        </li>
      {/each}
    </ul>
    {#if people.haveRoom}
      <Button icon={UserPlus} onclick={() => (adding = true)}>{t("together-someone-new")}</Button>
    {/if}
  </Dialog>
{/if}

<style>
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    padding-block: 0.5rem;
    font-weight: 650;
    overflow-wrap: anywhere;
    text-align: left;
  }
</style>
