<!-- @component The key of a call that needs no button to confirm it. A barred one says why. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import type { Choice } from "../../engine/messages";
  import { say, type Text } from "../../words/words.svelte";
  import Key from "./Key.svelte";
  import type { TapTwice } from "./twice.svelte";

  interface Props extends ComponentProps<typeof Key> {
    choice: Choice;
    /** The keyboard's focus starts here. */
    first: boolean;
    /** Shared by the tray's keys, so that only one waits for its second tap. */
    twice: TapTwice;
    onrefuse: (why: Text) => void;
  }

  let { choice, first, twice, onrefuse, ...rest }: Props = $props();

  const { action, spoken, why_not } = $derived(choice);
</script>

<Key
  barred={why_not !== null}
  {...twice.key(action)}
  aria-label={say(spoken)}
  data-action={action}
  data-first={first || null}
  onclick={() => (why_not ? onrefuse(why_not) : twice.tap(action))}
  {...rest}
/>
