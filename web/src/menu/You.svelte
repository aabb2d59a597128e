<!-- @component The player's own place, at `#/you`: how they stand, what they keep, and this device's news. -->
<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import Flame from "@lucide/svelte/icons/flame";
  import Settings from "@lucide/svelte/icons/settings";
  import Banner from "../coach/Banner.svelte";
  import People from "../people/People.svelte";
  import { playerName, shownName } from "../players";
  import Ratings from "../progress/Ratings.svelte";
  import { refreshProgress, streak } from "../progress/standing.svelte";
  import { warmUp } from "../shell/warm-up.svelte";
  import Warning from "../storage/Warning.svelte";
  import Avatar from "../table/Avatar.svelte";
  import Columns from "../ui/Columns.svelte";
  import Screen from "../ui/Screen.svelte";
  import { t } from "../words/words.svelte";
  import OfflineStatus from "./OfflineStatus.svelte";
  import Place from "./Place.svelte";
  import UnreadableSaves from "./UnreadableSaves.svelte";
  import Update from "./Update.svelte";

  warmUp();
  refreshProgress();
</script>

<Screen title={t("profile-title")} wide>
  <UnreadableSaves />
  <Update />
  <Columns side="first">
    {#snippet first()}
      <Banner>
        <div class="who">
          <span><Avatar name={playerName()} /></span>
          <div>
            <h2><bdi>{shownName(playerName())}</bdi></h2>
            {#if streak()}<b>
                <Flame size="1.15em" aria-hidden="true" />{t("profile-streak", { days: streak() })}
              </b>{/if}
          </div>
        </div>
        <p>{streak() ? t("profile-streak-counts") : t("profile-no-streak")}</p>
      </Banner>
      <div class="places">
        <Place
          href="#/history"
          icon={ChartColumn}
          title={t("profile-history-title")}
          about={t("profile-history-about")}
        />
        <Place
          href="#/settings"
          icon={Settings}
          title={t("profile-settings-title")}
          about={t("profile-settings-about")}
        />
        <Warning />
        <People />
      </div>
    {/snippet}
    {#snippet second()}
      <Ratings />
      <OfflineStatus />
    {/snippet}
  </Columns>
</Screen>

<style>
  .places {
    display: grid;
    gap: 0.6rem;
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.9rem;
  }
  span {
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--gold);
    font-size: 1.35rem;
  }
  b {
    display: flex;
    align-items: center;
    gap: 0.25em;
    color: #ffe9a8;
  }
</style>
