<!-- @component The player's own place, at `#/you`: how they stand, what they keep, and this device's news. -->
<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import Flame from "@lucide/svelte/icons/flame";
  import Settings from "@lucide/svelte/icons/settings";
  import Banner from "../coach/Banner.svelte";
  import { playerName } from "../players";
  import Ratings from "../progress/Ratings.svelte";
  import { refreshProgress, streak } from "../progress/standing.svelte";
  import { warmUp } from "../shell/warm-up.svelte";
  import Warning from "../storage/Warning.svelte";
  import Avatar from "../table/Avatar.svelte";
  import { text } from "../text/you";
  import Columns from "../ui/Columns.svelte";
  import Screen from "../ui/Screen.svelte";
  import OfflineStatus from "./OfflineStatus.svelte";
  import Place from "./Place.svelte";
  import UnreadableSaves from "./UnreadableSaves.svelte";
  import Update from "./Update.svelte";

  warmUp();
  refreshProgress();
</script>

<Screen title={text.title} wide>
  <UnreadableSaves />
  <Update />
  <Columns side="first">
    {#snippet first()}
      <Banner>
        <div class="who">
          <span><Avatar name={playerName()} /></span>
          <div>
            <h2><bdi>{playerName()}</bdi></h2>
            {#if streak()}<b><Flame size="1.15em" aria-hidden="true" />{text.streak(streak())}</b>{/if}
          </div>
        </div>
        <p>{streak() ? text.streakCounts : text.noStreak}</p>
      </Banner>
      <div class="places">
        <Place href="#/history" icon={ChartColumn} {...text.history} />
        <Place href="#/settings" icon={Settings} {...text.settings} />
        <Warning />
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
