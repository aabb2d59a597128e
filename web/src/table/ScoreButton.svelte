<!-- @component Opens the score sheet. In a partnership game it shows both sides' scores. -->
<script lang="ts">
  import Sheet from "@lucide/svelte/icons/clipboard-list";
  import type { Scene } from "../engine/messages";
  import IconButton from "../ui/IconButton.svelte";
  import { t } from "../words/words.svelte";
  import Avatar from "./Avatar.svelte";
  import Counted from "./score/Counted.svelte";
  import { sidesOf } from "./sides";

  let { scene, onclick }: { scene: Scene; onclick: () => void } = $props();
</script>

{#if scene.seats[0].team === null}
  <IconButton icon={Sheet} label={t("felt-bar-scores")} {onclick} />
{:else}
  <button type="button" title={t("felt-bar-scores")} data-part="score" {onclick}>
    <span class="spoken">{t("felt-bar-scores")}</span>
    <span class="sides">
      {#each sidesOf(scene) as { name, seat, members } (seat)}
        {#if scene.watching}
          <span class="faces" role="img" aria-label={name}>
            {#each members as member (member.seat)}<Avatar
                name={member.name}
                bot={member.bot !== null}
              />{/each}
          </span>
        {:else}
          {name}
        {/if}
        <b><Counted value={scene.seats[seat].score} /></b>
      {/each}
    </span>
  </button>
{/if}

<style>
  button {
    flex: none;
    height: 2.75em;
    margin-inline: 0.3em 0.4em;
    border-radius: 1.4em;
    outline-offset: -3px;
  }
  .sides {
    display: flex;
    align-items: baseline;
    gap: 0.25em;
    padding: 0.4em 0.6em;
    border-radius: 1em;
    background: #00000047;
    color: var(--on-felt-muted);
    font-weight: 550;
    line-height: 1.15;
    white-space: nowrap;
  }
  .faces {
    display: flex;
    align-self: center;
    margin-block: -0.5em;
    font-size: 0.55em;
  }
  .faces > :global(* + *) {
    margin-left: -0.4em;
  }
  b {
    color: var(--gold);
    font-size: calc(1em * var(--text));
  }
  b:first-of-type {
    margin-right: 0.25em;
  }
</style>
