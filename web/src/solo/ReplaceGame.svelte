<!-- @component Asks before a new game takes the place of an unfinished one. -->
<script lang="ts">
  import Confirm from "../ui/Confirm.svelte";
  import { t } from "../words/words.svelte";

  let { onconfirm, oncancel }: { onconfirm: () => void; oncancel: () => void } = $props();
</script>

<Confirm title={t("play-replace-title")} confirm={t("play-replace-confirm")} danger {onconfirm} {oncancel}>
  <p>{t("play-replace-body")} {t("play-replace-rated")}</p>
</Confirm>
