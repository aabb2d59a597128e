<!-- @component In the lobby, for someone with no seat: a name and the way to sit down, or else to watch. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Company } from "../../engine/messages";
  import { people } from "../../people/people.svelte";
  import { settings } from "../../settings.svelte";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../words/words.svelte";
  import { hasFreeSeat, peopleAt } from "../company";
  import NameField from "../NameField.svelte";
  import type { Visit } from "../visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const host = $derived(peopleAt(company.table).find(({ host }) => host)?.name);
  const free = $derived(hasFreeSeat(company.table));
  const title = $derived.by(() => {
    if (company.name !== null) return t("friends-room-you-watch");
    return host ? t("friends-lobby-invited", { host }) : t("friends-lobby-take-a-seat");
  });

  let name = $state(untrack(() => settings.name));
  let form: HTMLFormElement;

  export async function sit(seat: number | null): Promise<void> {
    if (company.name !== null) await visit.sit(company.name, { seat });
    else if (form.reportValidity() && (await visit.sit(name, { seat }))) people.wasCalled(name);
  }

  async function watch() {
    if (await visit.attempt({ type: "join", name, seat: null })) people.wasCalled(name);
  }
</script>

<form bind:this={form} onsubmit={(event) => (event.preventDefault(), free ? sit(null) : watch())}>
  <Panel {title}>
    {#if !free}<p class="muted">{t("friends-room-full")}</p>{/if}
    {#if company.name === null}<NameField bind:value={name} />{/if}
    {#if free}
      <Button kind="primary" type="submit">{t("friends-lobby-sit")}</Button>
    {:else if company.name === null}
      <Button kind="primary" type="submit">{t("friends-door-watch")}</Button>
    {/if}
  </Panel>
</form>
