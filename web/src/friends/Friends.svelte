<!-- @component `#/friends` opens a table, and `#/friends/<id>` visits one. Neither needs the engine. -->
<script lang="ts">
  import type { ScreenProps } from "../routes";
  import NoServer from "./NoServer.svelte";
  import Room from "./Room.svelte";
  import { hasServer, serverElsewhere } from "./server";
  import Start from "./Start.svelte";

  let { path, query }: ScreenProps = $props();

  // Chat programs sometimes take the punctuation after a link for part of it.
  const id = $derived(path[0]?.match(/^[0-9a-f]{32}/i)?.[0].toLowerCase() ?? path[0]);
  let server = $state<"unknown" | "there" | "none" | "unreachable">("unknown");

  async function look() {
    if (await hasServer()) return "there";
    const elsewhere = await serverElsewhere();
    if (elsewhere) location.replace(elsewhere + location.hash);
    return elsewhere ? "unknown" : "none";
  }

  look().then(
    (found) => (server = found),
    () => (server = "unreachable"),
  );
</script>

{#if server === "none"}
  <NoServer />
{:else if id}
  <Room {id} code={path[1]?.match(/^[0-9a-f]{1,64}/)?.[0]} tried={Number(query.get("try"))} />
{:else}
  <Start unreachable={server === "unreachable"} code={query.get("code") ?? ""} />
{/if}
