<!-- @component Asks the host before their table is closed. -->
<script lang="ts">
  import Confirm from "../ui/Confirm.svelte";
  import { t } from "../words/words.svelte";

  let { dealt, onconfirm, oncancel }: { dealt: boolean; onconfirm: () => void; oncancel: () => void } =
    $props();
</script>

<Confirm title={t("friends-close-title")} confirm={t("friends-close-button")} danger {onconfirm} {oncancel}>
  <p>{dealt ? t("friends-close-ends-the-game") : t("friends-close-ends-the-link")}</p>
</Confirm>
