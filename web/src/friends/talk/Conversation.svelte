<!-- @component What has been said, and the ways to answer. It is the children of a flex column. -->
<script lang="ts">
  import type { Company, Reaction } from "../../engine/messages";
  import { t } from "../../words/words.svelte";
  import type { Visit } from "../visit.svelte";
  import Field from "./Field.svelte";
  import Lines from "./Lines.svelte";
  import Phrases from "./Phrases.svelte";

  interface Props {
    visit: Visit;
    company: Company;
    /** There is no room for the phrases. */
    cramped?: boolean;
    /** The field has the keyboard. */
    focused?: boolean;
    /** A phrase has been said. */
    onphrase?: () => void;
  }

  let { visit, company, cramped = false, focused = $bindable(false), onphrase }: Props = $props();

  const { talk } = $derived(visit);
  const brief = $derived(company.chat && talk.entries.some(({ kind }) => kind === "line"));

  async function onchoose(reaction: Reaction) {
    if (await talk.react(reaction)) onphrase?.();
  }
</script>

<Lines {talk} />
{#if talk.problem}<p class="problem" role="alert">{talk.problem}</p>{/if}
{#if !company.chat && company.seat === null}
  <p class="muted">{t("friends-talk-players-only")}</p>
{:else if !cramped}
  <Phrases {brief} disabled={!visit.connection.open} {onchoose} />
{/if}
{#if company.chat}<Field {talk} bind:focused />{/if}

<style>
  p {
    line-height: 1.2;
    text-align: center;
  }
  .problem {
    color: var(--bad);
  }
</style>
