<!-- @component Calls, each with what it promises. -->
<script lang="ts">
  import type { BidMade, Scene } from "../engine/messages";
  import { shownName } from "../players";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import Marked from "./Marked.svelte";

  let { scene, bids, onclose }: { scene: Scene; bids: BidMade[]; onclose: () => void } = $props();
</script>

<Dialog title={t("felt-promises-title")} {onclose}>
  <dl data-promises>
    {#each bids as { seat, text: call, spoken, promise }, turn (turn)}
      <div>
        <dt><bdi>{shownName(scene.seats[seat].name)}</bdi> <b><Marked text={call} {spoken} /></b></dt>
        <dd class={{ muted: !promise }}>
          {promise ? t("felt-promises-promise", { promise }) : t("felt-promises-nothing")}
        </dd>
      </div>
    {/each}
  </dl>
  {#if bids.some(({ seat }) => !scene.seats[seat].bot)}<small class="muted">
      {t("felt-promises-of-people")}
    </small>{/if}
</Dialog>

<style>
  dl {
    display: grid;
    gap: 0.5rem;
    margin: 0;
  }
  div {
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  dt {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  b {
    font: 700 1.2rem var(--font-display);
  }
  dd {
    margin: 0;
    line-height: 1.3;
  }
</style>
