<!-- @component The ways on from a finished game: its review, and the same cards in other hands. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Scale from "@lucide/svelte/icons/scale";
  import { coach } from "../text/coach";
  import Button from "../ui/Button.svelte";
  import { comparisonOf, reviewOf } from "./addresses";

  /** `shared` is for a daily game or a challenge, where the comparison is the point. */
  let { id, shared = false }: { id: string; shared?: boolean } = $props();
</script>

<Button icon={GraduationCap} href={reviewOf(id)}>{coach.buttons.review}</Button>
<Button kind={shared ? "primary" : "plain"} icon={Scale} href={comparisonOf(id)}>
  {coach.buttons.compare}
</Button>
