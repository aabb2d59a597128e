<!-- @component The level of the computer players, with each one's folded away, and the length of the game. -->
<script lang="ts">
  import { gameNamed } from "../games";
  import { commonLevel, levelOptions } from "../levels";
  import { BOT_NAMES, nameOf } from "../players";
  import type { Setup } from "../solo/start";
  import Avatar from "../table/Avatar.svelte";
  import Fold from "../ui/Fold.svelte";
  import Panel from "../ui/Panel.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { t } from "../words/words.svelte";
  import LevelChoice from "./LevelChoice.svelte";

  let {
    game,
    levels = $bindable(),
    length = $bindable(),
  }: Pick<Setup, "levels" | "length"> & { game: string } = $props();

  const partners = $derived(gameNamed(game).partners[levels.length + 1]);
  const lengths = $derived(
    (["short", "full"] as const).map((value) => ({ value, label: t("setup-lengths", { length: value }) })),
  );

  // Seats that differ are shown, and then stay in sight until the player folds them away.
  let open = $state(false);
  $effect.pre(() => {
    if (levels.length && !commonLevel(levels)) open = true;
  });
</script>

<Panel>
  <LevelChoice label={t("setup-players")} {levels} onchoose={(level) => (levels = levels.map(() => level))} />
  <div>
    <Fold title={t("setup-each-seat")} {open}>
      {#each levels, bot}
        {const name = $derived(nameOf(BOT_NAMES[bot]))}
        <label>
          <Avatar {name} bot />
          <span>
            <bdi>{name}</bdi>
            {#if partners?.includes(bot + 1)}<small class="muted">{t("setup-partner")}</small>{/if}
          </span>
          <select bind:value={levels[bot]}>
            {#each levelOptions() as { value, label } (value)}<option {value}>{label}</option>{/each}
          </select>
        </label>
      {/each}
      <small class="muted">{t("setup-fair")}</small>
    </Fold>
  </div>
</Panel>
<Panel>
  <Segmented
    label={t("setup-length")}
    hint={t("setup-length-hint", { short: gameNamed(game).short })}
    options={lengths}
    bind:value={() => length ?? "full", (chosen) => (length = chosen)}
  />
</Panel>

<style>
  div {
    margin-bottom: -1rem;
    border-top: 1px solid var(--line);
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
  }
  span {
    display: grid;
    line-height: 1.2;
  }
  bdi {
    font-weight: 650;
  }
</style>
