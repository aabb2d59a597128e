<script lang="ts">
  import { text } from "../text/settings";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import Cast from "./Cast.svelte";
  import Preferences from "./Preferences.svelte";
</script>

<Screen title={text.title} wide>
  <div>
    <Cast />
    <Preferences />
    <Panel title={text.about}>
      <p>{text.privacy}</p>
      <p class="muted">{text.credit} <a href="licenses.txt" target="_blank">{text.licences}</a></p>
    </Panel>
  </div>
</Screen>

<style>
  /* The panels flow, so that two columns come out about as long as each other. */
  div {
    margin-bottom: -1.25rem;
    columns: 2 21rem;
    column-gap: 1.25rem;
  }
  div > :global(*) {
    margin-bottom: 1.25rem;
    break-inside: avoid;
  }
</style>
