<!-- @component The lesson on tricks, unless the player has had it, and then a game's own. It needs no engine. -->
<script lang="ts" module>
  export const BASICS = "basics";
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import lessons from "virtual:lessons";
  import { noteIn, settings } from "../settings.svelte";
  import NotDownloaded from "../shell/NotDownloaded.svelte";
  import { t } from "../words/words.svelte";
  import LessonTable from "./LessonTable.svelte";

  /** `subject` is a game, or `BASICS`. */
  let { subject, onend, onleave }: { subject: string; onend: () => void; onleave: () => void } = $props();

  const knowsTricks = settings.lessonsDone.includes(BASICS) || settings.knownWell.length > 0;
  const names = untrack(() => [...new Set(knowsTricks ? [subject] : [BASICS, subject])]);
  const loading = Promise.all(names.map((name) => lessons[name]()));
  let at = $state(0);

  function end() {
    noteIn("lessonsDone", names[at]);
    if (at + 1 < names.length) at++;
    else onend();
  }
</script>

{#await loading then loaded}
  {#key at}<LessonTable lesson={loaded[at].default} onend={end} {onleave} />{/key}
{:catch}
  <NotDownloaded title={t("learn-title")} onclose={onleave} />
{/await}
