<!-- @component Talk where there are no cards to cover, in the lobby and on the result: a line that opens a dialog. -->
<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import type { Company } from "../../engine/messages";
  import Dialog from "../../ui/Dialog.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { t } from "../../words/words.svelte";
  import Players from "../Players.svelte";
  import type { Visit } from "../visit.svelte";
  import Call from "./Call.svelte";
  import Conversation from "./Conversation.svelte";
  import Heard from "./Heard.svelte";
  import Latest from "./Latest.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  let opened = $state<"talk" | "players">();
  const onclose = () => (opened = undefined);
</script>

<div class="box">
  <div class="line"><Latest talk={visit.talk} onclick={() => (opened = "talk")} /></div>
  <IconButton icon={Users} label={t("friends-table-players")} onclick={() => (opened = "players")} />
  {#if company.call && company.table.status === "lobby"}<div class="call">
      <Call url={company.call} />
    </div>{/if}
  <Heard talk={visit.talk} />
</div>
{#if opened === "talk"}
  <Dialog title={t("friends-talk-title")} {onclose}>
    <div class="talk">
      {#if company.call}<Call url={company.call} />{/if}
      <Conversation {visit} {company} />
      <Heard talk={visit.talk} />
    </div>
  </Dialog>
{:else if opened === "players"}
  <Players {visit} {company} {onclose} />
{/if}

<style>
  .box {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 0.25rem;
  }
  .line {
    display: flex;
    border: 1px solid var(--line);
    border-radius: 1.4em;
    background: var(--surface);
  }
  .call {
    display: flex;
    grid-column: 1 / -1;
    padding-inline: 0.75em;
  }
  .talk {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
    max-height: min(28rem, 100dvh - 7rem);
  }
  .talk > :global([data-lines]) {
    flex-basis: auto;
  }
</style>
