<!-- @component The level of each computer player, and the length of the game. -->
<script lang="ts">
  import { gameNamed } from "../games";
  import { nameOf } from "../players";
  import type { Setup } from "../solo/start";
  import Avatar from "../table/Avatar.svelte";
  import { text } from "../text/menu";
  import { BOT_NAMES } from "../text/solo";
  import Panel from "../ui/Panel.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { LEVELS } from "./setups.svelte";

  let {
    game,
    levels = $bindable(),
    length = $bindable(),
  }: Pick<Setup, "levels" | "length"> & { game: string } = $props();

  const table = $derived(gameNamed(game).tables[levels.length + 1]);
  const options = LEVELS.map((value) => ({ value: value as string, label: text.setup.levels[value] }));
  const lengths = (["short", "full"] as const).map((value) => ({ value, label: text.setup.lengths[value] }));
</script>

<Panel>
  <Segmented
    label={text.setup.length}
    hint={text.setup.lengthHint(gameNamed(game).short)}
    options={lengths}
    bind:value={() => length ?? "full", (chosen) => (length = chosen)}
  />
</Panel>
<Panel title={text.setup.players}>
  {#each levels, bot}
    {const name = $derived(nameOf(BOT_NAMES[bot]))}
    {const partner = $derived(table?.partners.includes(bot + 1))}
    <div>
      <Avatar {name} bot />
      <Segmented label={partner ? text.setup.partner(name) : name} {options} bind:value={levels[bot]} />
    </div>
  {/each}
  <small class="muted">{text.setup.levelsHint}</small>
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: end;
    gap: 0.75rem;
  }
</style>
