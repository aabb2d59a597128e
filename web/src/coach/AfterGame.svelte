<!-- @component The ways on from a finished game: its review, and the same cards in other hands. -->
<script lang="ts">
  import { coach } from "../text/coach";
  import Button from "../ui/Button.svelte";
  import { comparisonOf, reviewOf } from "./addresses";

  interface Props {
    id: string;
    kind?: "plain" | "quiet";
    /** It is a daily game or a challenge, where the comparison is the point. */
    shared?: boolean;
  }

  let { id, kind = "plain", shared = false }: Props = $props();
</script>

<Button {kind} href={reviewOf(id)}>{coach.buttons.review}</Button>
<Button kind={shared ? "primary" : kind} href={comparisonOf(id)}>{coach.buttons.compare}</Button>
