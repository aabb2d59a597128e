<!-- @component Under You: the way to add a second person, or else everyone who shares the device. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import UserRoundPlus from "@lucide/svelte/icons/user-round-plus";
  import Place from "../menu/Place.svelte";
  import { router } from "../router.svelte";
  import Button from "../ui/Button.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Panel from "../ui/Panel.svelte";
  import { t } from "../words/words.svelte";
  import AddPerson from "./AddPerson.svelte";
  import EditPerson from "./EditPerson.svelte";
  import { labelOf, MAX_PEOPLE, people, type Person } from "./people.svelte";
  import PeopleList from "./PeopleList.svelte";
  import RemovePerson from "./RemovePerson.svelte";

  let open = $state.raw<{ to: "add" } | { to: "edit" | "remove"; person: Person }>();

  const add = () => (open = { to: "add" });
  const onclose = () => (open = undefined);
</script>

{#if people.areSeveral}
  <Panel title={t("people-title")}>
    <PeopleList onstay={() => router.go("/")}>
      {#snippet tool(person)}
        <IconButton
          icon={Pencil}
          label={t("people-edit", { name: labelOf(person) })}
          onclick={() => (open = { to: "edit", person })}
        />
      {/snippet}
    </PeopleList>
    {#if people.haveRoom}
      <Button icon={UserRoundPlus} onclick={add}>{t("people-add")}</Button>
    {:else}
      <p class="muted">{t("people-full", { most: MAX_PEOPLE })}</p>
    {/if}
  </Panel>
{:else}
  <Place icon={UserRoundPlus} title={t("people-add")} about={t("people-add-for")} onclick={add} />
{/if}

{#if open?.to === "add"}
  <AddPerson {onclose} />
{:else if open?.to === "edit"}
  {const person = $derived(open.person)}
  <EditPerson {person} onremove={() => (open = { to: "remove", person })} {onclose} />
{:else if open}
  <RemovePerson person={open.person} {onclose} />
{/if}
