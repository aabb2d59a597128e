<!-- @component All that has been said, with the latest in sight. What it shows counts as read. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { dateAndTime } from "../../words/formats";
  import { t } from "../../words/words.svelte";
  import type { Talk } from "./talk.svelte";

  let { talk }: { talk: Talk } = $props();

  /** A line is old after so long, and so long a pause begins a new conversation. */
  const PAUSE_MS = 10 * 60_000;
  const AT_THE_END_PX = 24;

  const { entries } = $derived(talk);
  let now = $state(Date.now());
  let visibility = $state<DocumentVisibilityState>();
  let list: HTMLElement;
  let height = $state(0);
  /** Someone who has scrolled back is left to read. */
  let following = $state(true);

  onMount(() => {
    const timer = setInterval(() => (now = Date.now()), 60_000);
    return () => clearInterval(timer);
  });

  $effect(() => {
    const last = entries.at(-1);
    if (last && talk.isOwn(last)) following = true;
  });
  $effect(() => {
    void [entries, height];
    if (!following) return;
    list.scrollTop = list.scrollHeight;
    if (visibility === "visible") untrack(() => talk.markRead());
  });

  function onscroll() {
    // A list that has just been made lower has not been scrolled by its reader.
    if (list.clientHeight === height) following = list.scrollHeight - list.scrollTop - height < AT_THE_END_PX;
  }

  function isDated(place: number): boolean {
    const { time } = entries[place];
    return place ? time - entries[place - 1].time > PAUSE_MS : now - time > PAUSE_MS;
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard must be able to scroll it.) -->
<div
  role="group"
  aria-label={t("friends-talk-lines")}
  tabindex="0"
  bind:this={list}
  bind:clientHeight={height}
  {onscroll}
  data-lines
>
  {#each entries as entry, place (entry.key)}
    {#if isDated(place)}<time class="muted">{dateAndTime(entry.time)}</time>{/if}
    {#if entry.name}
      <p class={{ own: talk.isOwn(entry) }}>
        <bdi class={["name", { spoken: talk.isOwn(entry) }]}>{entry.name}</bdi>
        <bdi>{entry.text}</bdi>
      </p>
    {:else}
      <small class="muted">{entry.text}</small>
    {/if}
  {/each}
  {#if talk.allMuted}<small class="muted">{t("friends-talk-all-muted")}</small>{/if}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
    overflow: hidden auto;
    outline-offset: -3px;
    line-height: 1.3;
    overscroll-behavior: contain;
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: text;
    user-select: text;
  }
  div > * {
    flex: none;
    overflow-wrap: anywhere;
  }
  div > :first-child {
    margin-top: auto;
  }
  /* Accents can be piled up far beyond their line. */
  p {
    align-self: start;
    max-width: 92%;
    padding: 0.3em 0.7em;
    overflow: hidden;
    border-radius: 0.9em 0.9em 0.9em 0.2em;
    background: color-mix(in srgb, var(--ink) 10%, transparent);
  }
  .own {
    position: relative;
    align-self: end;
    border-radius: 0.9em 0.9em 0.2em;
    background: color-mix(in srgb, var(--accent) 26%, transparent);
  }
  .name {
    color: var(--accent);
    font-weight: 700;
  }
  time,
  small {
    font-size: 16px;
    text-align: center;
  }
</style>
