<!-- @component Score pads for real cards: the list at `#/pad`, a new one at `#/pad/new`, and one at `#/pad/<id>`. -->
<script lang="ts">
  import type { ScreenProps } from "../routes";
  import { warmUp } from "../shell/warm-up.svelte";
  import NewPad from "./NewPad.svelte";
  import OnePad from "./OnePad.svelte";
  import PadList from "./PadList.svelte";

  let { path }: ScreenProps = $props();

  warmUp();
</script>

{#if !path[0]}<PadList />{:else if path[0] === "new"}<NewPad />{:else}<OnePad id={path[0]} />{/if}
