<!-- @component The menu's way back to the latest game that is being passed round. -->
<script lang="ts">
  import Tablet from "@lucide/svelte/icons/tablet";
  import { games } from "../games";
  import WayBack from "../menu/WayBack.svelte";
  import { saves } from "../storage/saves";
  import { t } from "../words/words.svelte";
  import { namesIn, sharedSlot } from "./shared";

  const [latest] = games
    .flatMap(({ name, title }) => {
      const save = saves.read(sharedSlot(name));
      return save && !save.over ? { ...save, name, title } : [];
    })
    .sort((one, other) => other.savedAt - one.savedAt);
</script>

{#if latest}
  <WayBack
    href="#/play/{sharedSlot(latest.name)}"
    icon={Tablet}
    title={latest.title}
    company={t("menu-together-for", { names: namesIn(latest.record) })}
    status={latest.ended ? t("menu-result-waiting") : t("menu-together-status")}
  />
{/if}
