<!-- @component Adds a person. Whoever is here without a name is asked for one, so that the two can be told apart. -->
<script lang="ts">
  import { lookAlike } from "../names";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import NameField from "./NameField.svelte";
  import { people } from "./people.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const form = $props.id();
  const { id, name: known } = people.current;
  let mine = $state("");
  let theirs = $state("");
  let objections = $state.raw({ mine: "", theirs: "" });

  function add(event: SubmitEvent) {
    event.preventDefault();
    const same = !known && lookAlike(mine, theirs) ? t("people-names-alike") : "";
    objections = { mine: known ? "" : people.objection(mine, id), theirs: people.objection(theirs) || same };
    if (objections.mine || objections.theirs) return;
    try {
      people.add(theirs);
      if (!known) people.rename(id, mine);
      onclose();
    } catch (error) {
      objections = { mine: "", theirs: (error as Error).message };
    }
  }
</script>

<Dialog title={t("people-add")} {onclose}>
  <p>{t("people-add-about")}</p>
  <form id={form} onsubmit={add}>
    {#if !known}
      <NameField label={t("people-your-name")} bind:value={mine} objection={objections.mine} main />
    {/if}
    <NameField label={t("people-new-name")} bind:value={theirs} objection={objections.theirs} main />
  </form>
  {#snippet actions()}
    <Button onclick={onclose}>{t("shell-cancel")}</Button>
    <Button kind="primary" type="submit" {form}>{t("people-add-confirm")}</Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: contents;
  }
</style>
