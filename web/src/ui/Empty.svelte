<!-- @component Stands where a list will be, and says what will fill it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import CardRow from "../cards/CardRow.svelte";

  let { title, about, children }: { title: string; about: string; children?: Snippet } = $props();
</script>

<section class="felt">
  <div aria-hidden="true"><CardRow cards={[null, null, null]} /></div>
  <h2>{title}</h2>
  <p>{about}</p>
  {@render children?.()}
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 0.75rem;
    padding: clamp(1.75rem, 5vw, 4.5rem) 1.25rem;
    border-radius: var(--radius-large);
    text-align: center;
  }
  div {
    font-size: clamp(0.7rem, 1.5vw, 1.2rem);
  }
  h2 {
    font-size: clamp(1.25rem, 2.5vw, 1.75rem);
  }
  p {
    max-width: 28rem;
    text-wrap: balance;
  }
</style>
