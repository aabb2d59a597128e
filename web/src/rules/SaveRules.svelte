<!-- @component Asks for a name, and saves the rules under it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { RuleSet } from "../engine/messages";
  import { canBeSeen } from "../names";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import { t } from "../words/words.svelte";
  import { sameRules } from "./draft.svelte";
  import { forget, MAX_NAME_LENGTH, MAX_SAVED, preferName, saved } from "./saved.svelte";

  interface Props {
    rules: RuleSet;
    suggested: string;
    onsaved: () => void;
    onclose: () => void;
  }

  let { rules, suggested, onsaved, onclose }: Props = $props();

  const id = $props.id();
  let typed = $state(untrack(() => suggested));
  const name = $derived(typed.trim().replace(/\s+/g, " "));
  const namesake = $derived(saved.rules.find((other) => other.name === name));
  const replaces = $derived(namesake && !sameRules(namesake, rules));
  const full = $derived(!namesake && saved.rules.length >= MAX_SAVED);

  function save(event: Event) {
    event.preventDefault();
    const entry = { name, ...rules };
    forget(entry.name);
    saved.rules.unshift(entry);
    preferName(entry.name);
    onsaved();
    onclose();
  }
</script>

<Dialog title={t("picker-saved-dialog")} {onclose}>
  <form {id} onsubmit={save}>
    <label>
      <b>{t("picker-saved-name")}</b>
      <input
        maxlength={MAX_NAME_LENGTH}
        placeholder={t("picker-saved-placeholder")}
        autocomplete="off"
        bind:value={typed}
      />
    </label>
  </form>
  {#if replaces}<Notice>{t("picker-saved-replaces")}</Notice>{/if}
  {#if full}<Notice kind="problem">{t("picker-saved-full", { most: MAX_SAVED })}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>{t("shell-cancel")}</Button>
    <Button kind="primary" type="submit" form={id} disabled={!canBeSeen(name) || full}>
      {replaces ? t("picker-saved-replace") : t("picker-saved-save")}
    </Button>
  {/snippet}
</Dialog>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  b {
    font-weight: 650;
  }
</style>
