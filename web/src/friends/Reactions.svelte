<!-- @component The few things that a player can say. -->
<script lang="ts">
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import type { Reaction } from "../engine/messages";
  import { text } from "../text/friends";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();

  const reactions = Object.keys(text.reactions) as Reaction[];
  let open = $state(false);

  function react(reaction: Reaction) {
    open = false;
    void visit.attempt({ type: "react", reaction });
  }
</script>

<IconButton
  icon={MessageCircle}
  label={text.table.react}
  disabled={!visit.connection.open}
  onclick={() => (open = true)}
/>
{#if open}
  <Dialog title={text.table.react} onclose={() => (open = false)}>
    <div>
      {#each reactions as reaction (reaction)}
        {const { emoji, words } = text.reactions[reaction]}
        <Button onclick={() => react(reaction)}><span aria-hidden="true">{emoji}</span>{words}</Button>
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
