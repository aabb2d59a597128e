<!-- @component The "try my cards" link for a finished game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { engine } from "../../engine/engine.svelte";
  import { settings } from "../../settings.svelte";
  import { coach } from "../../text/coach";
  import CopyBox from "../../ui/CopyBox.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { explain } from "../problems";

  let { record, seat }: { record: string; seat: number | null } = $props();

  const text = coach.compare;
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  let link = $state("");
  let problem = $state<string>();

  $effect(() => {
    const asked = { record, seat, name: settings.name.trim() || text.anonymous };
    untrack(() => engine.call("duplicate.invite", asked)).then(
      (code) => ([link, problem] = [new URL(`#/challenge/${code}`, location.href).href, undefined]),
      (error) => (problem = explain(error)),
    );
  });
</script>

<Panel title={coach.challenge.title}>
  <p class="muted">{text.shareNote} {local ? text.localNote : ""}</p>
  <label>
    {text.name}
    <input maxlength="24" autocomplete="nickname" placeholder={text.anonymous} bind:value={settings.name} />
  </label>
  {#if problem}
    <Notice kind="problem">{problem}</Notice>
  {:else if link}
    <CopyBox label={text.link} text={link} />
  {/if}
</Panel>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    font-weight: 600;
    white-space: nowrap;
  }
  input {
    flex: 1;
    min-width: 0;
    font-weight: 400;
  }
</style>
