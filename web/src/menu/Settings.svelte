<script lang="ts">
  import { text } from "../text/settings";
  import Columns from "../ui/Columns.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import Cast from "./Cast.svelte";
  import Preferences from "./Preferences.svelte";
</script>

<Screen title={text.title} wide>
  <Columns side="first">
    {#snippet first()}<Cast />{/snippet}
    {#snippet second()}
      <Preferences />
      <Panel title={text.about}>
        <p>{text.privacy}</p>
        <p class="muted">{text.credit} <a href="licenses.txt" target="_blank">{text.licences}</a></p>
      </Panel>
    {/snippet}
  </Columns>
</Screen>
