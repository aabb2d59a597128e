<!-- @component One level for a whole table. None is chosen while its seats have different `levels`. -->
<script lang="ts">
  import { commonLevel, levelOptions } from "../levels";
  import { text } from "../text/levels";
  import Segmented from "../ui/Segmented.svelte";

  let { label, levels, onchoose }: { label: string; levels: string[]; onchoose: (level: string) => void } =
    $props();

  const level = $derived(commonLevel(levels));
</script>

<Segmented
  {label}
  tight
  hint={level ? text.about[level] : text.mixed}
  options={levelOptions}
  bind:value={() => level ?? "", onchoose}
/>
