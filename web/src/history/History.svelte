<!-- @component Past games at `#/history`, and one of them at `#/history/<id>`. -->
<script lang="ts">
  import type { ScreenProps } from "../routes";
  import { warmUp } from "../shell/warm-up.svelte";
  import OneGame from "./OneGame.svelte";
  import Overview from "./Overview.svelte";

  let { path }: ScreenProps = $props();

  warmUp();
</script>

{#if path.length}<OneGame id={path[0]} />{:else}<Overview />{/if}
