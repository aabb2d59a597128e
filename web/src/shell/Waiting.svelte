<!-- @component A part of a screen that waits for the engine. -->
<script lang="ts">
  import Progress from "./Progress.svelte";
</script>

<div class="felt"><Progress /></div>

<style>
  div {
    display: grid;
    justify-items: center;
    padding: 2rem 1rem;
    border-radius: var(--radius-large);
    /* Once the engine has started, it is gone before it would show. */
    animation: appear 0.2s 0.3s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
