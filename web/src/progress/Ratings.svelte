<!-- @component Each game's rating, as it was last worked out. -->
<script lang="ts">
  import { games } from "../games";
  import { clothOf } from "../menu/cloth";
  import Fan from "../menu/Fan.svelte";
  import Panel from "../ui/Panel.svelte";
  import { say, t } from "../words/words.svelte";
  import { progress } from "./progress.svelte";
</script>

<Panel title={t("profile-ratings")}>
  <ul class="ruled">
    {#each games as { name, title, fan } (name)}
      {const found = $derived(progress.ratings[name])}
      <li>
        <div style:background={clothOf(name)}><Fan cards={fan} held /></div>
        <b>{say(title)}</b>
        <p class="muted">
          {#if found}
            <strong>{found.value}</strong>
            {#if found.provisional}{t("rating-provisional")}{/if}
          {:else}
            {t("profile-unrated")}
          {/if}
        </p>
      </li>
    {/each}
  </ul>
  {#if !Object.keys(progress.ratings).length}<p class="muted">{t("rating-none")}</p>{/if}
</Panel>

<style>
  li {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0.75rem;
    padding-block: 0.55rem;
    line-height: 1.15;
  }
  div {
    display: grid;
    width: clamp(52px, 8vw, 72px);
    aspect-ratio: 3 / 2;
    overflow: hidden;
    border-radius: 0.6rem;
  }
  li p {
    display: grid;
    text-align: right;
  }
  strong {
    color: var(--ink);
    font: 700 1.35rem/1.1 var(--font-display);
  }
</style>
