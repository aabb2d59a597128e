<!-- @component A table's short code, which is kept alive for as long as it is shown. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../words/words.svelte";
  import type { Visit } from "../visit.svelte";
  import { grouped } from "./code";

  let { visit }: { visit: Visit } = $props();

  /** A third of the time that a code lasts. */
  const RENEW_MS = 20 * 60 * 1000;

  let code = $state<string>();
  let problem = $state("");

  async function renew() {
    try {
      code = (await visit.ask({ type: "short-code" }))!.code!;
      problem = "";
    } catch (error) {
      problem = (error as Error).message;
    }
  }

  $effect(() => {
    if (!visit.connection.open) return;
    void untrack(renew);
    const timer = setInterval(renew, RENEW_MS);
    return () => clearInterval(timer);
  });
</script>

{#if problem && !code}
  <p class="muted">{problem}</p>
{:else}
  <p class="code">
    {#if code}
      <span class="spoken">{t("friends-code-spoken", { signs: [...code] })}</span>
      <b aria-hidden="true" translate="no" data-code={code}>{grouped(code)}</b>
    {/if}
  </p>
{/if}

<style>
  .code {
    min-height: 1.15em;
    color: var(--accent);
    font-size: min(2.75rem, 12.5vw);
    letter-spacing: 0.08em;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }
  b {
    font-weight: 750;
    user-select: all;
  }
</style>
