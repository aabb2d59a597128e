<script lang="ts">
  import PastePlace from "../menu/PastePlace.svelte";
  import Sidebar from "../menu/Sidebar.svelte";
  import { text } from "../text/friends";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";

  const words = text.noServer;
</script>

<Screen title={text.title} wide>
<Sidebar>
  <Panel title={words.title}>
    <p>{words.why}</p>
    <p>{words.how}</p>
    <code>{words.command}</code>
    <p>{words.then}</p>
  </Panel>
{#snippet side()}<PastePlace />{/snippet}
</Sidebar></Screen>

<style>
  code {
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
    user-select: all;
  }
</style>
