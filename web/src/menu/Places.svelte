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
  import { text } from "../text/menu";
  import { shell } from "../text/shell";
  import Toast from "../ui/Toast.svelte";
  import Place from "./Place.svelte";

  const { friends, learn, pad, you } = text.places;
  const unreadable = saves.unreadable().length > 0;

  let unwarned = $state(false);
  if (!wasWarned()) void isAtRisk().then((found) => (unwarned = found));

  const news = $derived.by(() => {
    if (unreadable) return text.unreadable.news;
    if (offline.waiting) return shell.offline.update;
    return unwarned ? text.atRisk : "";
  });
</script>

<Place href="#/friends" icon={Users} {...friends} />
<Place href="#/learn" icon={GraduationCap} {...learn} />
<Place href="#/pad" icon={NotebookPen} {...pad} />
<Place href="#/you" icon={CircleUserRound} title={you.title} about={news || you.about} dot={!!news} />
{#if unreadable && !told}
  <Toast kind="problem" passing onclose={() => (told = true)}>{text.unreadable.where}</Toast>
{/if}
