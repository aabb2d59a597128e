<!-- @component The few places that the rest of the page is gathered into. -->
<script lang="ts" module>
  /** A table that cannot be read sends the player here, so a dot is not enough. It is said once a visit. */
  let told = $state(false);
</script>

<script lang="ts">
  import CircleUserRound from "@lucide/svelte/icons/circle-user-round";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import NotebookPen from "@lucide/svelte/icons/notebook-pen";
  import Users from "@lucide/svelte/icons/users";
  import { offline } from "../offline/offline.svelte";
  import { saves } from "../storage/saves";
  import { isAtRisk, wasWarned } from "../storage/warning";
  import Toast from "../ui/Toast.svelte";
  import { t } from "../words/words.svelte";
  import Place from "./Place.svelte";

  const unreadable = saves.unreadable().length > 0;

  let unwarned = $state(false);
  if (!wasWarned()) void isAtRisk().then((found) => (unwarned = found));

  const news = $derived.by(() => {
    if (unreadable) return t("menu-unreadable-news");
    if (offline.waiting) return t("menu-update-ready");
    return unwarned ? t("menu-at-risk") : "";
  });
</script>

<Place
  href="#/friends"
  icon={Users}
  title={t("menu-places-friends-title")}
  about={t("menu-places-friends-about")}
/>
<Place
  href="#/learn"
  icon={GraduationCap}
  title={t("menu-places-learn-title")}
  about={t("menu-places-learn-about")}
/>
<Place
  href="#/pad"
  icon={NotebookPen}
  title={t("menu-places-pad-title")}
  about={t("menu-places-pad-about")}
/>
<Place
  href="#/you"
  icon={CircleUserRound}
  title={t("menu-places-you-title")}
  about={news || t("menu-places-you-about")}
  dot={!!news}
/>
{#if unreadable && !told}
  <Toast kind="problem" passing onclose={() => (told = true)}>{t("menu-unreadable-where")}</Toast>
{/if}
