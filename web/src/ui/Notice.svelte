<!-- @component A message in a box. A `problem` interrupts a screen reader; the others wait their turn. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Info from "@lucide/svelte/icons/info";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { t } from "../words/words.svelte";
  import IconButton from "./IconButton.svelte";

  const icons = { info: Info, good: CircleCheck, problem: TriangleAlert };

  interface Props {
    kind?: keyof typeof icons;
    onclose?: () => void;
    children: Snippet;
  }

  let { kind = "info", onclose, children }: Props = $props();
  const Icon = $derived(icons[kind]);
</script>

<div class="notice {kind}" role={kind === "problem" ? "alert" : "status"}>
  <Icon size="1.25em" aria-hidden="true" />
  <div>{@render children()}</div>
  {#if onclose}<IconButton icon={X} label={t("shell-close")} onclick={onclose} />{/if}
</div>

<style>
  .notice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.15em 0.25em 0.15em 0.85em;
    border-radius: var(--radius);
    background: var(--gold-wash);
    color: var(--ink);
  }
  .notice > div {
    padding: 0.55em 0.6em 0.55em 0.7em;
    overflow-wrap: anywhere;
  }
  .good {
    background: var(--accent-wash);
  }
  .problem {
    background: var(--bad-wash);
  }
</style>
