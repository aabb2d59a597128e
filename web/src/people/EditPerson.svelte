<!-- @component Renames a person, and leads to removing them. -->
<script lang="ts">
  import Trash2 from "@lucide/svelte/icons/trash-2";
  import { untrack } from "svelte";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import NameField from "./NameField.svelte";
  import { labelOf, people, type Person } from "./people.svelte";

  let { person, onremove, onclose }: { person: Person; onremove: () => void; onclose: () => void } = $props();

  const form = $props.id();
  let name = $state(untrack(() => person.name));
  let objection = $state("");

  function save(event: SubmitEvent) {
    event.preventDefault();
    objection = people.rename(person.id, name);
    if (!objection) onclose();
  }
</script>

<Dialog title={labelOf(person)} {onclose}>
  <form id={form} onsubmit={save}><NameField label={t("people-name")} bind:value={name} {objection} /></form>
  {#snippet actions()}
    <Button kind="danger" icon={Trash2} onclick={onremove}>{t("people-remove")}</Button>
    <Button kind="primary" type="submit" {form}>{t("people-save")}</Button>
  {/snippet}
</Dialog>
