<!-- @component For an outsider: who is at the table, and the way to ask for a seat or to watch. -->
<script lang="ts">
  import type { Company } from "../../engine/messages";
  import { people } from "../../people/people.svelte";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../words/words.svelte";
  import { hasFreeSeat, peopleAt } from "../company";
  import NameField from "../NameField.svelte";
  import type { Visit } from "../visit.svelte";

  let { visit, company, name = $bindable() }: { visit: Visit; company: Company; name: string } = $props();

  const { table } = $derived(company);
  const playing = $derived(table.status === "playing");
  const players = $derived(table.seats.flatMap(({ name }) => name ?? []));
  const names = $derived(players.length ? players : peopleAt(table).map(({ name }) => name));

  function offer(team: number | null): string {
    const partners = table.seats.flatMap(
      (place) => (team !== null && place.team === team && place.name) || [],
    );
    return partners.length ? t("friends-door-partner", { names: partners }) : t("friends-door-play");
  }

  /** Bots' seats that would be described alike are offered as one. */
  const offers = $derived(
    table.seats
      .flatMap(({ name, team }, seat) => (playing && name === null ? { seat, label: offer(team) } : []))
      .filter(({ label }, at, all) => all.findIndex((other) => other.label === label) === at),
  );

  async function ask(event: SubmitEvent) {
    event.preventDefault();
    const { value } = event.submitter as HTMLButtonElement;
    if (await visit.attempt({ type: "join", name, seat: value ? Number(value) : null }))
      people.wasCalled(name);
  }
</script>

<form onsubmit={ask}>
  <Panel title={t("friends-door-title", { names, count: names.length, playing })}>
    <p class="muted">
      {#if offers.length}{t("friends-door-bot-seat")}
      {:else if !hasFreeSeat(table)}{t("friends-lobby-full")}
      {:else}{t("friends-door-between-games")}{/if}
      {#if company.must_knock}{t("friends-door-consent")}{/if}
    </p>
    <NameField bind:value={name} />
    {#each offers as { seat, label }, at (seat)}
      <Button kind={at ? "plain" : "primary"} type="submit" value={seat}><bdi>{label}</bdi></Button>
    {/each}
    <Button kind={offers.length ? "plain" : "primary"} type="submit">
      {playing || !hasFreeSeat(table) ? t("friends-door-watch") : t("friends-door-join")}
    </Button>
  </Panel>
</form>
