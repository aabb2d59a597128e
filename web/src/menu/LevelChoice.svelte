<!-- @component One level for a whole table. None is chosen while its seats have different `levels`. -->
<script lang="ts">
  import { commonLevel, levelOptions } from "../levels";
  import Segmented from "../ui/Segmented.svelte";
  import { t } from "../words/words.svelte";

  let { label, levels, onchoose }: { label: string; levels: string[]; onchoose: (level: string) => void } =
    $props();

  const level = $derived(commonLevel(levels));
</script>

<Segmented
  {label}
  tight
  hint={level ? t("setup-level-about", { level }) : t("setup-level-mixed")}
  options={levelOptions()}
  bind:value={() => level ?? "", onchoose}
/>
