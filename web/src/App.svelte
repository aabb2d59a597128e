<script lang="ts">
  import type { Component } from "svelte";
  import { router } from "./router.svelte";
  import { routes, type ScreenProps } from "./routes";

  const address = $derived(router.current);
</script>

{#key address}
  {#await routes[address.screen]?.() then loaded}
    {@const Screen = loaded?.default as Component<ScreenProps>}
    <Screen path={address.path} query={address.query} />
  {/await}
{/key}
