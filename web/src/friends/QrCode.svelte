<!-- @component A link as a code to scan, with a few words beside it. -->
<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../words/words.svelte";

  let { link, about }: { link: string; about: string } = $props();

  const { size, data } = $derived(encode(link, { ecc: "M", border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))),
  );
</script>

<div>
  <svg viewBox="0 0 {size} {size}" role="img" aria-label={t("friends-lobby-qr")} shape-rendering="crispEdges">
    <path d={squares.join("")} />
  </svg>
  <p class="muted">{about}</p>
</div>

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
