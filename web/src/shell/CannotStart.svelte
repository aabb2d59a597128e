<!-- @component Why the engine cannot start, and the way out. For use on felt. -->
<script lang="ts">
  import { engine, type Failure } from "../engine/engine.svelte";
  import { renew } from "../offline/outdated";
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";

  let { failure }: { failure: Failure } = $props();

  const { kind } = $derived(failure);
  const waysOut = {
    "no-webassembly": () => location.reload(),
    outdated: renew,
    "too-slow": () => engine.startAgain(),
    fault: () => engine.startAgain(),
  };
</script>

<div role="alert">
  <b>{t("shell-cannot-start-cause", { kind })}</b>
  <p>{t("shell-cannot-start-remedy", { kind })}</p>
  {#if failure.detail}<small>{failure.detail}</small>{/if}
  <Button kind="gold" onclick={waysOut[kind]}>{t("shell-cannot-start-button", { kind })}</Button>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 0.6em;
    max-width: 24rem;
    font-size: 1rem;
    text-align: center;
    text-wrap: pretty;
    pointer-events: auto;
  }
  small {
    color: var(--on-felt-muted);
    overflow-wrap: anywhere;
  }
</style>
