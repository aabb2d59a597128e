<!-- @component Muting everyone, and the host's say over chat and the video call. -->
<script lang="ts">
  import type { Company } from "../../engine/messages";
  import Button from "../../ui/Button.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "../../words/words.svelte";
  import type { Visit } from "../visit.svelte";
  import { isHost } from "./people";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  /** Far more than the server takes, so that it is the server that says what is wrong. */
  const LONGEST_TYPED = 2000;

  const call = $derived(company.call ?? "");
  let url = $derived(call);
  let refused = $state("");
  let turningOff = $state(false);

  function setChat(on: boolean) {
    turningOff = false;
    void visit.attempt({ type: "set-chat", on });
  }

  async function setCall(event: Event) {
    event.preventDefault();
    refused = "";
    await visit.ask({ type: "set-call", url }).catch((error: Error) => (refused = error.message));
  }
</script>

<Switch
  label={t("friends-players-mute-all")}
  hint={t("friends-players-mute-hint")}
  bind:checked={visit.talk.allMuted}
/>
{#if isHost(company) && !company.table.open}
  <Switch
    label={t("friends-players-chat")}
    hint={t("friends-players-chat-hint")}
    bind:checked={() => company.chat && !turningOff, (on) => (on ? setChat(true) : (turningOff = true))}
  />
  <form onsubmit={setCall}>
    <label for="call">
      <b>{t("friends-players-call")}</b><small class="muted">{t("friends-players-call-hint")}</small>
    </label>
    <input
      id="call"
      inputmode="url"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      maxlength={LONGEST_TYPED}
      bind:value={url}
    />
    <Button type="submit" disabled={url === call}>{t("friends-players-call-save")}</Button>
  </form>
  {#if refused}<Notice kind="problem">{refused}</Notice>{/if}
{/if}
{#if turningOff}
  <Confirm
    title={t("friends-players-chat-off-title")}
    confirm={t("friends-players-chat-off")}
    danger
    onconfirm={() => setChat(false)}
    oncancel={() => (turningOff = false)}
  >
    <p>{t("friends-players-chat-off-what")}</p>
  </Confirm>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem 0.5rem;
  }
  label {
    display: grid;
    grid-column: 1 / -1;
  }
  b {
    font-weight: 650;
  }
</style>
