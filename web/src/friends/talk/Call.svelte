<!-- @component The host's video call: the one link that is made live. It says where it leads. -->
<script lang="ts">
  import Video from "@lucide/svelte/icons/video";
  import { t } from "../../words/words.svelte";

  let { url }: { url: string } = $props();

  const { hostname } = $derived(new URL(url));
  const label = $derived(t("friends-talk-join-call", { host: hostname }));
</script>

<a href={url} target="_blank" rel="noopener noreferrer" aria-label={label} title={label}>
  <Video size="1.3em" aria-hidden="true" />
  <span><bdi>{hostname}</bdi></span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    min-height: 44px;
    outline-offset: -3px;
    font-weight: 650;
  }
  a > :global(svg) {
    flex: none;
  }
  /* A long name loses its beginning, since it is the end that says whose site it is. */
  span {
    overflow: hidden;
    direction: rtl;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
