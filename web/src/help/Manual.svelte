<!-- @component The help for one table's rules. It never calls the engine, so a guest can read it too. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Guide, GuideSection } from "../engine/messages";
  import Differences from "../rules/Differences.svelte";
  import { text } from "../text/help";
  import Button from "../ui/Button.svelte";
  import CopyBox from "../ui/CopyBox.svelte";
  import Fold from "../ui/Fold.svelte";
  import Segmented from "../ui/Segmented.svelte";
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

  const parts = Object.entries(text.parts).map(([value, label]) => ({ value, label }));
  let part = $state("rules");

  const repository: string | undefined = import.meta.env.VITE_REPOSITORY_URL;
  const issue = $derived(
    `${repository}/issues/new?${new URLSearchParams({ template: "house-rule.yml", rules: guide.report })}`,
  );

  function tellHeadings(manual: HTMLElement) {
    void part;
    onheadings?.([...manual.querySelectorAll("h2")]);
    return () => onheadings?.([]);
  }
</script>

{#snippet titled(sections: GuideSection[])}
  {#each sections as section (section.title)}
    <section>
      <h2 tabindex="-1">{section.title}</h2>
      <Section {section} />
    </section>
  {/each}
{/snippet}

{#snippet about(title: string, body: string)}
  {#if body}
    <section>
      <h2 tabindex="-1">{title}</h2>
      <p>{body}</p>
    </section>
  {/if}
{/snippet}

<div class="manual" {@attach tellHeadings}>
  <div class="parts"><Segmented label={text.part} hideLabel options={parts} bind:value={part} /></div>
  {#if part === "rules"}
    {#if guide.differences.length}
      <div class="aside folded">
        <Fold
          title={text.houseRules}
          badge={String(guide.differences.length)}
          open={guide.differences.length <= 3}
        >
          <Differences differences={guide.differences} />
        </Fold>
      </div>
    {/if}
    {@render titled(guide.sections)}
    <section class="aside">
      <h2 tabindex="-1">{text.invitation.title}</h2>
      <p>{text.invitation.change}</p>
      {@render children?.()}
      {#if repository}<p>{text.invitation.tell(repository)}</p>{/if}
      <CopyBox label={text.invitation.label} text={guide.report}>
        {#if repository}<Button href={issue} {...{ target: "_blank" }}>{text.invitation.issue}</Button>{/if}
      </CopyBox>
    </section>
  {:else if part === "advice"}
    <div class="aside folded">
      <Fold title={text.conventions.title}><Conventions card={guide.conventions} /></Fold>
    </div>
    {@render titled(guide.advice)}
  {:else if part === "questions"}
    <div>
      {#each guide.questions as question (question.title)}
        <Fold title={question.title}><Section section={question} /></Fold>
      {/each}
    </div>
  {:else}
    {@render about(text.origins, guide.origins)}
    {@render about(text.names, guide.names)}
    <section>
      <h2 tabindex="-1">{text.fairness.title}</h2>
      {#each text.fairness.points as { title, body } (title)}<p><b>{title}</b> {body}</p>{/each}
    </section>
    <section>
      <h2 tabindex="-1">{text.credits.title}</h2>
      <p>{text.credits.body} <a href="licenses.txt" target="_blank">{text.credits.licences}</a></p>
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
