<!-- @component Asks the host before a game is ended unfinished. -->
<script lang="ts">
  import type { Company } from "../../engine/messages";
  import Confirm from "../../ui/Confirm.svelte";
  import { t } from "../../words/words.svelte";
  import type { Visit } from "../visit.svelte";

  let { visit, company, onclose }: { visit: Visit; company: Company; onclose: () => void } = $props();

  function abandon() {
    void visit.attempt({ type: "abandon", commitment: company.table.commitment });
    onclose();
  }
</script>

<Confirm
  title={t("friends-abandon-title")}
  confirm={t("friends-abandon-button")}
  danger
  onconfirm={abandon}
  oncancel={onclose}
>
  <p>{t("friends-close-ends-the-game")} {t("friends-abandon-table-stays")}</p>
</Confirm>
