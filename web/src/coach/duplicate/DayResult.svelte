<!-- @component A daily game's result as a few lines for a chat. They give away no card. -->
<script lang="ts">
  import type { Comparison, PastGame } from "../../engine/messages";
  import { coach } from "../../text/coach";
  import { text as history } from "../../text/history";
  import CopyBox from "../../ui/CopyBox.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { wordingOf } from "../wording";
  import { sumOf, totalOf } from "./total";

  let { comparison, past, day }: { comparison: Comparison; past: PastGame; day: string } = $props();

  const text = coach.daily.result;
  const { about, you, expert } = $derived(comparison);
  const { netPoints } = $derived(wordingOf(about.game));

  const squares = $derived(
    you.lines.map(({ points }, deal) => {
      const ahead = (netPoints ? 1 : about.direction) * (points - (expert.lines[deal]?.points ?? points));
      return text.squares[1 + Math.sign(ahead)];
    }),
  );
  const experts = $derived(
    netPoints ? text.expertsNet(sumOf(expert) - sumOf(you)) : text.experts(totalOf(about.game, expert)),
  );
  const lines = $derived([
    text.heading(about.title, day),
    `${text.mine(you, history.scores(past))} ${experts}`,
    squares.join(""),
    new URL(`#/daily/${day}`, location.href).href,
  ]);
</script>

<Panel title={text.title}>
  <CopyBox label={text.title} text={lines.join("\n")} rows={4} />
  <small class="muted">{text.key}</small>
</Panel>
