<!-- @component `#/friends` opens a table, and `#/friends/<id>` visits one. Neither needs the engine. -->
<script lang="ts">
  import type { ScreenProps } from "../routes";
  import NoServer from "./NoServer.svelte";
  import Room from "./Room.svelte";
  import { hasServer } from "./server";
  import Start from "./Start.svelte";

  let { path }: ScreenProps = $props();

  // Chat programs sometimes take the punctuation after a link for part of it.
  const id = $derived(path[0]?.match(/^[0-9a-f]{32}/i)?.[0].toLowerCase() ?? path[0]);
  let server = $state<"unknown" | "there" | "none" | "unreachable">("unknown");

  hasServer().then(
    (there) => (server = there ? "there" : "none"),
    () => (server = "unreachable"),
  );
</script>

{#if server === "none"}
  <NoServer />
{:else if id}
  <Room {id} />
{:else}
  <Start unreachable={server === "unreachable"} />
{/if}
