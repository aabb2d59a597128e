<!-- @component The way from Friends to a game on one device, which needs no server. -->
<script lang="ts">
  import Tablet from "@lucide/svelte/icons/tablet";
  import Place from "../menu/Place.svelte";
  import { t } from "../words/words.svelte";
</script>

<Place href="#/new?together" icon={Tablet} title={t("together-title")} about={t("together-about")} />
