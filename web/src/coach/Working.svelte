<!-- @component A bar for a long think. Without `done` it only shows that something is going on. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  /** `children` is a button to stop or go on. */
  let { label, done, children }: { label: string; done?: number; children?: Snippet } = $props();
</script>

<div class="working" data-working>
  <div>
    <p role="status">{label}</p>
    <span aria-hidden="true">
      <i class={{ endless: done === undefined }} style:width="{100 * (done ?? 0.3)}%"></i>
    </span>
  </div>
  {@render children?.()}
</div>

<style>
  .working {
    display: flex;
    align-items: center;
    gap: 1rem;
    min-height: 2.75rem;
  }
  .working div {
    flex: 1;
  }
  p {
    margin-bottom: 0.35rem;
  }
  span {
    display: block;
    height: 0.4rem;
    overflow: hidden;
    border-radius: 1rem;
    background: color-mix(in srgb, currentColor 18%, transparent);
  }
  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--gold);
    transition: width 0.4s var(--ease);
  }
  .endless {
    animation: sweep 0.9s ease-in-out infinite alternate;
  }
  @keyframes sweep {
    to {
      translate: 233%;
    }
  }
</style>
