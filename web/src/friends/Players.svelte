<!-- @component Who is here and who is away, with the stand-ins, the timer and the link. -->
<script lang="ts">
  import type { Company } from "../engine/messages";
  import Avatar from "../table/Avatar.svelte";
  import CopyBox from "../ui/CopyBox.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Switch from "../ui/Switch.svelte";
  import { t } from "../words/words.svelte";
  import TimerChoice from "./TimerChoice.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, company, onclose }: { visit: Visit; company: Company; onclose: () => void } = $props();
</script>

<Dialog title={t("friends-table-players")} {onclose}>
  {#each company.table.seats as place, seat (seat)}
    {const name = $derived(visit.nameAt(seat))}
    {const bot = $derived(place.name === null)}
    <div>
      <Avatar {name} {bot} />
      <bdi>{name}</bdi>
      <span class="muted">
        {bot
          ? t("friends-lobby-bot", { level: place.level })
          : place.away
            ? t("friends-table-away")
            : t("friends-table-here")}
      </span>
    </div>
    {#if place.away}
      <Switch
        label={t("friends-table-stand-in-for", { name })}
        hint={t("friends-table-until-back")}
        bind:checked={() => place.stand_in, (on) => visit.attempt({ type: "stand-in", seat, on })}
      />
    {/if}
  {/each}
  <TimerChoice {visit} {company} />
  <small class="muted">{t("friends-table-link")}</small>
  <CopyBox label={t("friends-lobby-link")} text={visit.link} />
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.75rem;
  }
  bdi {
    font-size: 1rem;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
</style>
