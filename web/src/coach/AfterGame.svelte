<!-- @component The ways on from a finished game: its review, and the same cards in other hands. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";
  import { comparisonOf, reviewOf } from "./addresses";

  interface Props {
    id: string;
    kind?: "plain" | "quiet";
    /** It is a daily game or a challenge, where the comparison is the point. */
    shared?: boolean;
  }

  let { id, kind = "plain", shared = false }: Props = $props();
</script>

<Button {kind} href={reviewOf(id)}>{t("review-button-review")}</Button>
<Button kind={shared ? "primary" : kind} href={comparisonOf(id)}>{t("review-button-compare")}</Button>
