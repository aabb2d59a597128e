<!-- @component The "try my cards" link for a finished game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { engine } from "../../engine/engine.svelte";
  import { Naming } from "../../people/naming.svelte";
  import { ANONYMOUS } from "../../players";
  import { settings } from "../../settings.svelte";
  import CopyBox from "../../ui/CopyBox.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../words/words.svelte";
  import { explain } from "../problems";

  let { record, seat }: { record: string; seat: number | null } = $props();

  const naming = new Naming();
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  let link = $state("");
  let problem = $state<string>();

  $effect(() => {
    const asked = { record, seat, name: settings.name.trim() || ANONYMOUS };
    untrack(() => engine.call("duplicate.invite", asked)).then(
      (code) => ([link, problem] = [new URL(`#/challenge/${code}`, location.href).href, undefined]),
      (error) => (problem = explain(error)),
    );
  });
</script>

<Panel title={t("compare-challenge-title")}>
  <p class="muted">{t("compare-share-note")} {local ? t("compare-local-note") : ""}</p>
  <label>
    {t("compare-name")}
    <input
      maxlength="24"
      autocomplete="nickname"
      placeholder={t("shell-a-friend")}
      bind:value={naming.typed}
    />
  </label>
  {#if naming.objection}<Notice kind="problem">{naming.objection}</Notice>{/if}
  {#if problem}
    <Notice kind="problem">{problem}</Notice>
  {:else if link}
    <CopyBox label={t("compare-link")} text={link} />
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
