<!-- @component On the menu of a shared device: who is playing, and the way to someone else. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import Face from "./Face.svelte";
  import { labelOf, people } from "./people.svelte";
  import PeopleList from "./PeopleList.svelte";

  let open = $state(false);
  const name = $derived(labelOf(people.current));
  const close = () => (open = false);
</script>

<button
  type="button"
  aria-haspopup="dialog"
  aria-label={t("menu-people-current", { name })}
  onclick={() => (open = true)}
>
  <span><Face person={people.current} /></span>
  <bdi>{name}</bdi>
  <ChevronDown size="1.1em" aria-hidden="true" />
</button>
{#if open}
  <Dialog title={t("menu-people-title")} onclose={close}><PeopleList onstay={close} /></Dialog>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    height: 44px;
    padding: 0 0.6em 0 4px;
    border-radius: 22px;
    background: #ffffff1f;
    font-weight: 650;
  }
  button:hover {
    background: #ffffff2e;
  }
  button > :global(svg) {
    flex: none;
    color: var(--gold);
  }
  span {
    font-size: 13px;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
