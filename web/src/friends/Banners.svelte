<!-- @component Notices that hang from the top of the window: the connection, a refusal, and any children. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { text } from "../text/friends";
  import Notice from "../ui/Notice.svelte";
  import { lasting } from "./lasting.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, children }: { visit: Visit; children?: Snippet } = $props();

  // A blip that mends itself at once is not worth a word.
  const cutOff = lasting(() => !visit.connection.open || undefined, 1000);
</script>

<div class="banners">
  {#if cutOff.value}
    <Notice>{visit.connection.goodbye?.why ?? ""} {text.visit.reconnecting}</Notice>
  {:else if visit.problem}
    <Notice kind="problem" onclose={() => (visit.problem = "")}>{visit.problem}</Notice>
  {:else}
    {@render children?.()}
  {/if}
</div>

<style>
  .banners {
    position: fixed;
    inset: max(0.3rem, env(safe-area-inset-top)) 0.3rem auto 3.25rem;
    z-index: 500;
    display: grid;
    grid-template: minmax(3rem, auto) / minmax(0, 30rem);
    justify-content: center;
    font-size: 0.875rem;
    line-height: 1.2;
    pointer-events: none;
  }
  .banners > :global(*) {
    box-shadow: var(--shadow-high);
    pointer-events: auto;
  }
  @media (min-width: 40rem) {
    .banners {
      right: 3.25rem;
    }
  }
</style>
