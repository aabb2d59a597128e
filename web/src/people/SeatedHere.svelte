<!-- @component A link opens as whoever used the device last. If someone else here has a seat, this leads to it. -->
<script lang="ts">
  import { tickets } from "../friends/tickets";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import { t } from "../words/words.svelte";
  import { labelOf, people } from "./people.svelte";

  let { table }: { table: string } = $props();

  const seated = $derived(
    people.all.filter(({ id }) => id !== people.current.id && tickets.read(table, id)?.listing),
  );
</script>

{#if seated.length}
  <Panel>
    <p>
      {t("people-seated", { you: labelOf(people.current), names: seated.map(labelOf), count: seated.length })}
    </p>
    {#each seated as person (person.id)}
      <Button onclick={() => people.switchTo(person.id, location.hash.slice(1))}>
        {t("people-switch-to", { name: labelOf(person) })}
      </Button>
    {/each}
  </Panel>
{/if}
