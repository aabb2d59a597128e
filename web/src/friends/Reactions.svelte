<!-- @component The few things that a player can say. -->
<script lang="ts">
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import type { Reaction } from "../engine/messages";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { t } from "../words/words.svelte";
  import { EMOJI } from "./remarks";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();

  const reactions = Object.keys(EMOJI) as Reaction[];
  let open = $state(false);

  function react(reaction: Reaction) {
    open = false;
    void visit.attempt({ type: "react", reaction });
  }
</script>

<IconButton
  icon={MessageCircle}
  label={t("friends-table-react")}
  disabled={!visit.connection.open}
  onclick={() => (open = true)}
/>
{#if open}
  <Dialog title={t("friends-table-react")} onclose={() => (open = false)}>
    <div>
      {#each reactions as reaction (reaction)}
        <Button onclick={() => react(reaction)}>
          <span aria-hidden="true">{EMOJI[reaction]}</span>{t("friends-table-reaction", { reaction })}
        </Button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  span {
    font-size: 1.3em;
  }
</style>
