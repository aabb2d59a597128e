<!-- @component Asks before a new game takes the place of an unfinished one. -->
<script lang="ts">
  import Confirm from "../ui/Confirm.svelte";
  import { t } from "../words/words.svelte";

  interface Props {
    /** It is a game of several people, which is never rated. */
    shared?: boolean;
    onconfirm: () => void;
    oncancel: () => void;
  }

  let { shared = false, onconfirm, oncancel }: Props = $props();
</script>

<Confirm title={t("play-replace-title")} confirm={t("play-replace-confirm")} danger {onconfirm} {oncancel}>
  {#if shared}<p>{t("together-replace")}</p>{:else}<p>
      {t("play-replace-body")}
      {t("play-replace-rated")}
    </p>{/if}
</Confirm>
