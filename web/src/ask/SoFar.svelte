<!-- @component What has been told of a deal: the turned card, the calls, and a line for each trick. -->
<script lang="ts">
  import Move from "../coach/Move.svelte";
  import type { Asked } from "../engine/messages";
  import { say, t } from "../words/words.svelte";

  /** With `latest`, only the last line. */
  let { asked, latest = false }: { asked: Asked; latest?: boolean } = $props();

  const { game, story, told } = $derived(asked);
  const lineOf = ({ phase, trick }: Asked["told"][number]) => `${phase} ${trick}`;
  const lines = $derived(
    [...new Set(told.map(lineOf))].map((line) => told.filter((each) => lineOf(each) === line)),
  );
</script>

{#if story.turned.length || told.length}
  <ol>
    {#if story.turned.length && !(latest && told.length > asked.names.length)}
      <li>
        <span><small>{t("asking-turned")}</small><Move {game} move={story.turned} phase="playing" /></span>
      </li>
    {/if}
    {#each latest ? lines.slice(-1) : lines as line, at (at)}
      <li>
        {#each line as { name, action, phase }, place (place)}
          <span data-told={action}>
            <small>{say(name)}</small>
            {#if action === "?"}<b>?</b>{:else}<Move {game} move={[action]} {phase} />{/if}
          </span>
        {/each}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    margin: 0 0 -0.5rem;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0;
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
  }
  span {
    display: grid;
    justify-items: center;
    min-width: 25%;
    padding-inline: 0.25rem;
    font-size: 1.2rem;
  }
  small {
    color: var(--muted);
    font-size: 1rem;
  }
</style>
