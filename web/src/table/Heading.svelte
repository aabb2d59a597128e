<!-- @component The state of the deal: trumps or the turned card, and the scene's heading. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import Suit from "../cards/Suit.svelte";
  import type { Scene } from "../engine/messages";
  import { table } from "../text/table";

  let { scene, title, large }: { scene: Scene; title: string; large: boolean } = $props();

  const text = table.heading;
  const { trumps, trump_card: turned } = $derived(scene);
  const [main, ...notes] = $derived(scene.heading.length > 1 ? scene.heading : [...scene.heading, title]);
</script>

{#if trumps}
  {#key `${scene.deal} ${trumps}`}
    <div
      class={["trumps", { large }]}
      role="img"
      aria-label={[text.trumps(trumps), turned && text.turned(turned)].filter(Boolean).join(". ")}
      data-part="trumps"
    >
      {#if turned}
        <div class="turned"><Card card={turned} plain={!large} silent /></div>
      {:else}
        <div class="token paper">
          {#if trumps === "NT"}{table.noTrumpsMark}{:else}<Suit suit={trumps} />{/if}
        </div>
      {/if}
      {#if trumps !== "NT"}<span>{text.trumpsMark}</span>{/if}
    </div>
  {/key}
{/if}
<div
  class="lines"
  data-part="heading"
  style:--letters={Math.max(main.length * 1.12, ...notes.map(({ length }) => length))}
>
  <h1 class="fitted">{main}</h1>
  {#each notes as note (note)}<p class="fitted">{note}</p>{/each}
</div>

<style>
  .trumps {
    position: relative;
    display: grid;
    flex: none;
    justify-items: center;
    margin: 0 0.4em 0 0;
    animation: turn calc(0.5s * var(--pace)) var(--ease) calc(0.3s * var(--pace)) backwards;
  }
  .turned {
    font-size: 0.38em;
  }
  .large .turned {
    font-size: 0.56em;
  }
  .token {
    display: grid;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 1px 4px #00000080;
    color: var(--card-S);
    font: 700 1.05em/1 var(--font-display);
  }
  .token :global(svg) {
    font-size: 1.5em;
  }
  span {
    position: relative;
    margin-top: -0.1em;
    padding: 0 0.15em;
    border-radius: 0.35em;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 700;
    letter-spacing: -0.03em;
    line-height: 1.1;
  }
  .lines {
    container-type: inline-size;
    flex: 1;
    min-width: 0;
  }
  h1,
  p {
    overflow: hidden;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p {
    color: var(--on-felt-muted);
    font-weight: 500;
  }
  @keyframes turn {
    from {
      scale: 0 1;
    }
  }
</style>
