<!-- @component Asks for a name, and saves the rules under it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { RuleSet } from "../engine/messages";
  import { canBeSeen } from "../names";
  import { text } from "../text/rules";
  import { ui } from "../text/ui";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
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
  const words = text.saved;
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

<Dialog title={words.dialog} {onclose}>
  <form {id} onsubmit={save}>
    <label>
      <b>{words.name}</b>
      <input
        maxlength={MAX_NAME_LENGTH}
        placeholder={words.placeholder}
        autocomplete="off"
        bind:value={typed}
      />
    </label>
  </form>
  {#if replaces}<Notice>{words.replaces}</Notice>{/if}
  {#if full}<Notice kind="problem">{words.full(MAX_SAVED)}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>{ui.cancel}</Button>
    <Button kind="primary" type="submit" form={id} disabled={!canBeSeen(name) || full}>
      {replaces ? words.replace : words.save}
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
