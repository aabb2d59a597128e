<!-- @component The help for one table's rules. It never calls the engine, so a guest can read it too. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Guide, GuideSection } from "../engine/messages";
  import Differences from "../rules/Differences.svelte";
  import Button from "../ui/Button.svelte";
  import CopyBox from "../ui/CopyBox.svelte";
  import Fold from "../ui/Fold.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { say, t, type Text } from "../words/words.svelte";
  import Conventions from "./Conventions.svelte";
  import Section from "./Section.svelte";

  interface Props {
    guide: Guide;
    /** Told the headings of each part as it is opened. */
    onheadings?: (headings: HTMLElement[]) => void;
    /** The way to the rule picker, where leaving for it would interrupt nothing. */
    children?: Snippet;
  }

  let { guide, onheadings, children }: Props = $props();

  const PARTS = ["rules", "advice", "questions", "about"];
  const parts = $derived(PARTS.map((part) => ({ value: part, label: t("help-parts", { part }) })));
  let part = $state("rules");

  const repository: string | undefined = import.meta.env.VITE_REPOSITORY_URL;
  const issue = $derived(
    `${repository}/issues/new?${new URLSearchParams({ template: "house-rule.yml", rules: say(guide.report) })}`,
  );

  function tellHeadings(manual: HTMLElement) {
    void part;
    onheadings?.([...manual.querySelectorAll("h2")]);
    return () => onheadings?.([]);
  }
</script>

{#snippet titled(sections: GuideSection[])}
  {#each sections as section (section)}
    <section>
      <h2 tabindex="-1">{say(section.title)}</h2>
      <Section {section} />
    </section>
  {/each}
{/snippet}

{#snippet about(title: string, body: Text)}
  {#if body}
    <section>
      <h2 tabindex="-1">{title}</h2>
      <p>{say(body)}</p>
    </section>
  {/if}
{/snippet}

<div class="manual" {@attach tellHeadings}>
  <div class="parts"><Segmented label={t("help-part")} hideLabel options={parts} bind:value={part} /></div>
  {#if part === "rules"}
    {#if guide.differences.length}
      <div class="aside folded">
        <Fold
          title={t("help-house-rules")}
          badge={String(guide.differences.length)}
          open={guide.differences.length <= 3}
        >
          <Differences differences={guide.differences} />
        </Fold>
      </div>
    {/if}
    {@render titled(guide.sections)}
    <section class="aside">
      <h2 tabindex="-1">{t("help-invitation-title")}</h2>
      <p>{t("help-invitation-change")}</p>
      {@render children?.()}
      {#if repository}<p>{t("help-invitation-tell", { repository })}</p>{/if}
      <CopyBox label={t("help-invitation-label")} text={say(guide.report)}>
        {#if repository}<Button href={issue} {...{ target: "_blank" }}>
            {t("help-invitation-issue")}
          </Button>{/if}
      </CopyBox>
    </section>
  {:else if part === "advice"}
    <div class="aside folded">
      <Fold title={t("help-conventions-title")}><Conventions card={guide.conventions} /></Fold>
    </div>
    {@render titled(guide.advice)}
  {:else if part === "questions"}
    <div>
      {#each guide.questions as question (question)}
        <Fold title={say(question.title)}><Section section={question} /></Fold>
      {/each}
    </div>
  {:else}
    {@render about(t("help-origins"), guide.origins)}
    {@render about(t("help-names"), guide.names)}
    <section>
      <h2 tabindex="-1">{t("help-fairness-title")}</h2>
      <p><b>{t("help-fairness-hidden-cards-title")}</b> {t("help-fairness-hidden-cards-body")}</p>
      <p><b>{t("help-fairness-deals-title")}</b> {t("help-fairness-deals-body")}</p>
      <p><b>{t("help-fairness-check-title")}</b> {t("help-fairness-check-body")}</p>
    </section>
    <section>
      <h2 tabindex="-1">{t("help-credits-title")}</h2>
      <p>{t("help-credits-body")} <a href="licenses.txt" target="_blank">{t("help-credits-licences")}</a></p>
    </section>
  {/if}
</div>

<style>
  .manual,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.5rem;
  }
  section {
    gap: 0.65rem;
  }
  h2 {
    color: var(--accent);
    font-size: 1.2em;
  }
  .aside {
    padding: 1rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--page);
  }
  .folded {
    padding-block: 0;
  }
  /* Four tabs on one line of the narrowest phone. */
  @media (max-width: 25rem) {
    .parts {
      margin-inline: -0.4rem;
      font-size: 16px;
    }
    .parts :global(label) {
      padding-inline: 0.3em;
    }
  }
</style>
