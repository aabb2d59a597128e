<!-- @component A score that counts to its new value, unless the player wants no motion. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { cubicOut } from "svelte/easing";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import { asScore } from "../../words/formats";
  import { pace } from "../pace";

  /** `from` is what it shows at first. */
  let { value, from = value }: { value: number; from?: number } = $props();

  const COUNTING_MS = 900;
  const still = $derived(prefersReducedMotion.current || !pace());
  const count = new Tween(
    untrack(() => from),
    { easing: cubicOut },
  );

  $effect(() => void count.set(value, { duration: still ? 0 : COUNTING_MS * pace() }));
</script>

{asScore(still ? value : Math.round(count.current))}
