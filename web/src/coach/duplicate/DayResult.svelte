<!-- @component A daily game's result as a few lines for a chat. They give away no card. -->
<script lang="ts">
  import type { Comparison, PastGame } from "../../engine/messages";
  import { helpTaken, scoresOf } from "../../history/wording";
  import CopyBox from "../../ui/CopyBox.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { longDate, sentences } from "../../words/formats";
  import { t } from "../../words/words.svelte";
  import { wordingOf } from "../wording";
  import { sumOf, totalOf } from "./total";

  let { comparison, past, day }: { comparison: Comparison; past: PastGame; day: string } = $props();

  const SQUARES = ["🟥", "🟨", "🟩"];
  const { about, you, expert } = $derived(comparison);
  const { netPoints } = $derived(wordingOf(about.game));

  const squares = $derived(
    you.lines.map(({ points }, deal) => {
      const ahead = (netPoints ? 1 : about.direction) * (points - (expert.lines[deal]?.points ?? points));
      return SQUARES[1 + Math.sign(ahead)];
    }),
  );
  const [ours, theirs] = $derived(scoresOf(past));
  const mine = $derived(t("daily-result-mine", { won: you.won, ours, theirs, help: helpTaken(you) || null }));
  const behind = $derived(sumOf(expert) - sumOf(you));
  const experts = $derived(
    netPoints
      ? t("daily-result-experts-net", { points: Math.abs(behind), better: behind > 0 })
      : t("daily-result-experts", { total: totalOf(about.game, expert) }),
  );
  const lines = $derived([
    t("daily-result-heading", { game: about.title, date: longDate(day) }),
    sentences(mine, experts),
    squares.join(""),
    new URL(`#/daily/${day}`, location.href).href,
  ]);
</script>

<Panel title={t("daily-result-title")}>
  <CopyBox label={t("daily-result-title")} text={lines.join("\n")} rows={4} />
  <small class="muted">{t("daily-result-key")}</small>
</Panel>
