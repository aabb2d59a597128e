<!-- @component The surface that a decision's buttons lie on, at the foot of the space it is given. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { say, type Text } from "../../words/words.svelte";
  import { onBox, type Box } from "../geometry";
  import { arrows, offerFocus } from "../keys";

  interface Props {
    box: Box;
    label: Text;
    /** Take the whole box, not just the height that the buttons need. */
    fill?: boolean;
    children: Snippet;
  }

  let { box, label, fill = false, children }: Props = $props();

  const start = (tray: HTMLElement) => offerFocus(tray.querySelector<HTMLElement>("[data-first]"));
</script>

<div class="space" style={onBox(box)}>
  <div
    class={["tray", { fill }]}
    role="group"
    aria-label={say(label)}
    data-turn
    data-part="panel"
    {@attach arrows}
    {@attach start}
  >
    {@render children()}
  </div>
</div>

<style>
  .space {
    z-index: 32;
    display: flex;
    align-items: end;
    justify-content: center;
    pointer-events: none;
  }
  .tray {
    --focus: light-dark(#0b57d0, #9cc7ff);

    display: flex;
    flex-direction: column;
    max-width: 100%;
    max-height: 100%;
    padding: 0.45em;
    border-radius: 1em;
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      0 0.4em 1.6em #00000066;
    color: var(--ink);
    pointer-events: auto;
    animation: rise calc(0.25s * var(--pace)) var(--ease) calc(var(--after-dealing, 0s) * var(--pace))
      backwards;
  }
  .fill {
    width: 100%;
    height: 100%;
  }
  @keyframes rise {
    from {
      pointer-events: none;
      opacity: 0;
      translate: 0 1em;
    }
  }
</style>
