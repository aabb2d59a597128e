<!-- @component The games in progress, imported ones among them. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { dealTitle } from "../games";
  import { keepDiscarded, remainsOf } from "../progress/discarded";
  import { exportGame } from "../storage/download";
  import { isOwn, notesOf } from "../storage/records";
  import { saves } from "../storage/saves";
  import { namesIn } from "../together/shared";
  import Button from "../ui/Button.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Panel from "../ui/Panel.svelte";
  import { dateAndTime } from "../words/formats";
  import { t } from "../words/words.svelte";
  import type { Unfinished } from "./shelf";

  let { games, ondelete }: { games: Unfinished[]; ondelete: () => void } = $props();

  let doomed = $state.raw<Unfinished>();

  async function remove() {
    const { slot, record } = doomed!;
    doomed = undefined;
    const remains = await remainsOf(record);
    // Another tab may have put a different game there.
    if (saves.read(slot)?.record === record) {
      keepDiscarded(remains);
      saves.remove(slot);
    }
    ondelete();
  }
</script>

{#if games.length}
  <Panel title={t("games-unfinished")}>
    <ul class="ruled">
      {#each games as game (game.slot)}
        {const { slot, record, savedAt, ended, about, deal } = $derived(game)}
        {const { daily, challenge } = $derived(notesOf(record))}
        {const title = $derived(
          t("games-kind", { title: about.title, daily: !!daily, challenge: !!challenge }),
        )}
        {const names = $derived(namesIn(record))}
        <li>
          <p>
            <b>{title}</b>
            {#if names.length > 1}<small class="muted">{t("together-between", { names })}</small>{/if}
            {#if !isOwn(record)}<small class="muted">{t("games-not-yours")}</small>{/if}
            <small class="muted">
              {ended ? t("menu-result-waiting") : dealTitle(about.game, deal + 1)} · {dateAndTime(savedAt)}
            </small>
          </p>
          <Button
            href="#/play/{slot}"
            aria-label={t("menu-action-on-game", { action: t("games-continue"), game: title })}
          >
            {t("games-continue")}
          </Button>
          <IconButton
            icon={Download}
            label={t("menu-action-on-game", { action: t("games-files-export-one"), game: title })}
            onclick={() => exportGame(about.game, record, savedAt)}
          />
          <IconButton
            icon={Trash}
            label={t("menu-action-on-game", { action: t("games-one-delete"), game: title })}
            onclick={() => (doomed = game)}
          />
        </li>
      {/each}
    </ul>
  </Panel>
{/if}

{#if doomed}
  <Confirm
    title={t("games-one-confirm")}
    confirm={t("games-one-delete")}
    danger
    onconfirm={remove}
    oncancel={() => (doomed = undefined)}
  >
    <p>{t("games-delete-unfinished")}</p>
  </Confirm>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    align-items: center;
    gap: 0.4rem 0.25rem;
    padding-block: 0.6rem;
    line-height: 1.3;
  }
  small {
    display: block;
  }
  @media (max-width: 30rem) {
    li {
      grid-template-columns: minmax(0, 1fr) auto auto;
    }
    p {
      grid-column: 1 / -1;
    }
  }
</style>
