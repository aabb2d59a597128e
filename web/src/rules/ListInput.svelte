<!-- @component A list to type, or to build by tapping its items. The engine reads the text. -->
<script lang="ts">
  import Delete from "@lucide/svelte/icons/delete";
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";

  interface Props {
    title: string;
    items: string[];
    value: string;
    onchange: (value: string) => void;
  }

  let { title, items, value, onchange }: Props = $props();

  const id = $props.id();
  let shown = $derived(value);

  function edit(change: (listed: string[]) => string[]) {
    shown = change(shown.split(/\s*,\s*/).filter(Boolean)).join(", ");
    onchange(shown);
  }
</script>

<textarea
  aria-label={t("picker-list-of", { title })}
  aria-describedby={id}
  rows="1"
  maxlength="2500"
  spellcheck="false"
  bind:value={shown}
  onchange={() => onchange(shown)}></textarea>
<small {id} class={["muted", { spoken: items.length }]}>{t("picker-list-hint")}</small>
{#if items.length}
  <div>
    {#each items as item (item)}
      <Button aria-label={t("picker-add", { item })} onclick={() => edit((listed) => [...listed, item])}>
        {item}
      </Button>
    {/each}
    <Button
      icon={Delete}
      aria-label={t("picker-remove-last")}
      onclick={() => edit((listed) => listed.slice(0, -1))}
    />
  </div>
{/if}

<style>
  textarea {
    resize: vertical;
    field-sizing: content;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  div > :global(.button.plain) {
    flex: 1 0 2.75rem;
    padding-inline: 0.6rem;
    white-space: nowrap;
  }
</style>
