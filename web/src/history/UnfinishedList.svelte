<!-- @component The games in progress, imported ones among them. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { text } from "../text/history";
  import Button from "../ui/Button.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Panel from "../ui/Panel.svelte";
  import { exportGame } from "./files";
  import type { Unfinished } from "./shelf";

  let { games }: { games: Unfinished[] } = $props();
</script>

{#if games.length}
  <Panel title={text.unfinished}>
    {#each games as { slot, record, savedAt, about, deal } (slot)}
      <div>
        <p>
          <b>{about.title}</b>
          <small class="muted">{text.reached(about.game, deal + 1)} · {text.date(savedAt)}</small>
        </p>
        <IconButton
          icon={Download}
          label={text.about(text.files.exportOne, about.title)}
          onclick={() => exportGame(about.game, record, savedAt)}
        />
        <Button href="#/play/{slot}" aria-label={text.about(text.continue, about.title)}>
          {text.continue}
        </Button>
      </div>
    {/each}
  </Panel>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.25rem;
    line-height: 1.3;
  }
  small {
    display: block;
    font-size: 0.8125rem;
  }
</style>
