<!-- @component The state of the deal in one line: trumps, and as much of the scene's heading as fits. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import Suit from "../cards/Suit.svelte";
  import type { Scene } from "../engine/messages";
  import { say, t } from "../words/words.svelte";
  import Marked from "./Marked.svelte";
  import { factsOf } from "./words";

  let { scene }: { scene: Scene } = $props();

  const { trumps, trump_card: turned } = $derived(scene);
  // Next to the sign of trumps, one word says what it is.
  const named = $derived(trumps && trumps !== "NT" && !scene.heading.length);
  const facts = $derived(named ? [t("felt-heading-trumps-mark"), say(scene.title)] : factsOf(scene));
</script>

{#if trumps}
  {#key `${scene.deal} ${trumps}`}
    {const label = $derived(
      turned ? t("felt-heading-turned", { suit: trumps, card: turned }) : t("trumps-are", { suit: trumps }),
    )}
    <div class="trumps" role="img" aria-label={label} title={label} data-part="trumps">
      {#if turned}
        <div class="turned"><Card card={turned} plain silent /></div>
      {:else}
        <div class="token paper">
          {#if trumps === "NT"}{t("felt-no-trumps-mark")}{:else}<Suit suit={trumps} />{/if}
        </div>
      {/if}
    </div>
  {/key}
{/if}
<h1 class="night" data-part="heading">
  {#each facts as fact (fact)}
    <span class="fact fitted" style:--letters={facts[0].length}><Marked text={fact} /></span>
  {/each}
</h1>

<style>
  .trumps {
    flex: none;
    margin-right: 0.5em;
    animation: turn calc(0.5s * var(--pace)) var(--ease) calc(0.3s * var(--pace)) backwards;
  }
  .turned {
    font-size: 0.35em;
  }
  .token {
    display: grid;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    font-weight: 750;
  }
  .token :global(svg) {
    font-size: 1.4em;
  }
  /* A fact that has no room wraps to a second line, which is out of sight. */
  h1 {
    container-type: inline-size;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: 0.9em;
    height: 100%;
    overflow: clip;
    font: 650 1em/1.1 var(--font);
  }
  .fact {
    display: flex;
    align-items: center;
    height: 100%;
  }
  .fact + .fact {
    color: var(--on-felt-muted);
    font-weight: 500;
  }
  .fact:first-child :global(.marked) {
    white-space: normal;
  }
  @keyframes turn {
    from {
      scale: 0 1;
    }
  }
</style>
