<script lang="ts">
  import PastePlace from "../menu/PastePlace.svelte";
  import { text } from "../text/friends";
  import Columns from "../ui/Columns.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";

  const words = text.noServer;
</script>

<Screen title={text.title} wide>
  <Columns side="second">
    {#snippet first()}
      <Panel title={words.title}>
        <p>{words.why}</p>
        <p>{words.how}</p>
        <code>{words.command}</code>
        <p>{words.then}</p>
      </Panel>
    {/snippet}
    {#snippet second()}<PastePlace />{/snippet}
  </Columns>
</Screen>

<style>
  code {
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
    user-select: all;
  }
</style>
