<!-- @component The coach is thinking, or is still being downloaded. -->
<script lang="ts">
  import { engine } from "../engine/engine.svelte";
  import Waiting from "../shell/Waiting.svelte";
  import { t } from "../words/words.svelte";
  import Working from "./Working.svelte";
</script>

{#if engine.fetching}<Waiting />{:else}<Working label={t("hint-thinking")} />{/if}
