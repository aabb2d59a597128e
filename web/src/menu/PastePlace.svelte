<!-- @component The way to open a link that was copied. -->
<script lang="ts">
  import Link from "@lucide/svelte/icons/link";
  import { t } from "../words/words.svelte";
  import PasteLink from "./PasteLink.svelte";
  import Place from "./Place.svelte";

  let pasting = $state(false);
</script>

<Place icon={Link} title={t("paste-title")} about={t("paste-about")} onclick={() => (pasting = true)} />
{#if pasting}<PasteLink onclose={() => (pasting = false)} />{/if}
