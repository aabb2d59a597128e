<!-- @component A table's link, to copy, send or scan. -->
<script lang="ts">
  import { encode } from "uqr";
  import { text } from "../text/friends";
  import CopyBox from "../ui/CopyBox.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import { isLoopback } from "./server";

  let { link }: { link: string } = $props();

  const words = text.lobby;
  const { size, data } = $derived(encode(link, { ecc: "M", border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))),
  );
</script>

<Panel title={words.invite}>
  {#if isLoopback(link)}
    <Notice>{words.onlyHere}</Notice>
  {:else}
    <div>
      <svg viewBox="0 0 {size} {size}" role="img" aria-label={words.qr} shape-rendering="crispEdges">
        <path d={squares.join("")} />
      </svg>
      <p class="muted">{words.scan}</p>
    </div>
  {/if}
  <CopyBox label={words.link} text={link} />
</Panel>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 1rem;
  }
  /* Cameras expect dark on light, whatever the theme. */
  svg {
    flex: none;
    width: 10rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
  }
</style>
