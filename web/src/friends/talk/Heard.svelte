<!-- @component Reads new talk out. A dialog silences all that is behind it, so each place has one of these. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import type { Talk } from "./talk.svelte";

  let { talk }: { talk: Talk } = $props();
</script>

<div class="spoken" role="log" data-heard>
  {#each talk.heard as { key, name, text } (key)}
    <p>{name ? t("friends-talk-said", { name, text }) : text}</p>
  {/each}
</div>
