<!-- @component The names and faces at the table: the player's own, and each computer player's. -->
<script lang="ts">
  import { Naming } from "../people/naming.svelte";
  import { OWN } from "../people/people.svelte";
  import { BOT_NAMES, nameOf, playerName } from "../players";
  import { MAX_NAME_LENGTH, settings } from "../settings.svelte";
  import Avatar from "../table/Avatar.svelte";
  import { FACES } from "../table/looks";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Fold from "../ui/Fold.svelte";
  import Panel from "../ui/Panel.svelte";
  import { t } from "../words/words.svelte";

  const naming = new Naming();

  /** Whose face is being chosen. */
  let choosing = $state<string>();

  function choose(face?: number) {
    if (face === undefined) delete settings.faces[choosing!];
    else settings.faces[choosing!] = face;
    choosing = undefined;
  }
</script>

<Panel>
  <label for="name">{t("settings-name")}</label>
  <div class="player">
    <button type="button" aria-label={t("settings-own-face")} onclick={() => (choosing = OWN)}>
      <Avatar name={playerName()} />
    </button>
    <input
      id="name"
      aria-describedby="name-hint"
      autocomplete="nickname"
      maxlength={MAX_NAME_LENGTH}
      placeholder={t("you")}
      aria-invalid={!!naming.objection}
      bind:value={naming.typed}
    />
  </div>
  <small id="name-hint" class={naming.objection ? "objection" : "muted"} aria-live="polite">
    {naming.objection || t("settings-name-hint")}
  </small>
  <Fold title={t("settings-bots")}>
    {#each BOT_NAMES as usual (usual)}
      <div class="player">
        <button
          type="button"
          aria-label={t("settings-face-of", { name: nameOf(usual) })}
          onclick={() => (choosing = usual)}
        >
          <Avatar name={nameOf(usual)} bot />
        </button>
        <input
          aria-label={t("settings-name-for", { bot: usual })}
          autocomplete="off"
          maxlength={MAX_NAME_LENGTH}
          placeholder={usual}
          bind:value={settings.renamed[usual]}
        />
      </div>
    {/each}
  </Fold>
</Panel>

{#if choosing}
  <Dialog title={t("settings-choose-face")} onclose={() => (choosing = undefined)}>
    <div class="faces">
      {#each FACES as face, place (place)}
        <button
          type="button"
          aria-label={t("settings-face", { number: place + 1 })}
          aria-pressed={settings.faces[choosing] === place}
          onclick={() => choose(place)}
        >
          <Avatar name="" {face} />
        </button>
      {/each}
    </div>
    {#snippet actions()}<Button onclick={() => choose()}>{t("settings-usual-face")}</Button>{/snippet}
  </Dialog>
{/if}

<style>
  label {
    margin-bottom: -0.5rem;
    font-weight: 650;
  }
  small {
    margin-top: -0.5rem;
  }
  .objection {
    color: var(--bad);
  }
  .player {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6rem;
  }
  button {
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--line);
  }
  .faces {
    display: grid;
    grid-template-columns: repeat(4, auto);
    justify-content: space-around;
    gap: 0.7rem 0.3rem;
    padding-block: 0.4rem;
    font-size: 22px;
  }
  [aria-pressed="true"] {
    box-shadow: 0 0 0 4px var(--gold);
  }
</style>
