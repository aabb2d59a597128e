<!-- @component An example: cards on felt, and what they show. -->
<script lang="ts">
  import CardRow from "../cards/CardRow.svelte";
  import type { Picture } from "../engine/messages";
  import { say } from "../words/words.svelte";

  let { picture }: { picture: Picture } = $props();
</script>

<figure class="felt">
  <div><CardRow cards={picture.cards} marked={picture.marked} dimmed={picture.dimmed} step={3.4} /></div>
  <figcaption>{say(picture.caption)}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    margin: 0;
    overflow: hidden;
    border-radius: var(--radius);
  }
  div {
    padding: 0.9rem 0.9rem 1rem;
    font-size: clamp(0.8rem, 2.2vmin, 1.05rem);
  }
  figcaption {
    padding: 0.55rem 0.9rem 0.65rem;
    background: var(--plate);
    line-height: 1.35;
    text-align: center;
    text-wrap: balance;
  }
</style>
