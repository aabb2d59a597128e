<!-- @component A game's review at `#/review/<id>`, and one deal of it at `#/review/<id>/<deal>?at=<move>`. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { router } from "../../router.svelte";
  import type { ScreenProps } from "../../routes";
  import { idIn, seatIn } from "../games";
  import { closeReview, openReview } from "./reviewing.svelte";
  import Summary from "./Summary.svelte";
  import Walk from "./Walk.svelte";

  const props: ScreenProps = $props();

  const { path, query } = untrack(() => props);
  const whole = (text?: string | null) => (/^\d{1,4}$/.test(text ?? "") ? Number(text) : undefined);
  const deal = whole(path[1]);
  const reviewing = untrack(() => openReview(idIn(path), seatIn(query), deal));

  onDestroy(() => router.current.screen !== "review" && closeReview());
</script>

{#if deal === undefined}
  <Summary {reviewing} />
{:else}
  <Walk {reviewing} {deal} at={whole(query.get("at"))} />
{/if}
