<!-- @component Asks whose games a file holds. Closing it gives no answer. -->
<script lang="ts">
  import UserRoundPlus from "@lucide/svelte/icons/user-round-plus";
  import { labelOf } from "../people/people.svelte";
  import { NAMELESS, shownName } from "../players";
  import { ME } from "../storage/whose";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import type { Answer, Question } from "./importing";

  let { asked, onanswer }: { asked: Question; onanswer: (answer?: Answer) => void } = $props();

  const named = $derived(!!asked.name && asked.name !== NAMELESS);
  const name = $derived(shownName(asked.name));
</script>

<Dialog title={t("games-files-whose-title", { lone: asked.lone })} onclose={() => onanswer()}>
  <p>
    {#if named}{t("games-files-whose-called", { name })}{/if}
    {t("games-files-whose-about")}
  </p>
  {#if asked.canAdd}
    <Button icon={UserRoundPlus} onclick={() => onanswer({})}>
      {t("games-files-whose-add", { named, name })}
    </Button>
  {/if}
  {#each asked.candidates.filter(({ id }) => id !== ME) as person (person.id)}
    <Button onclick={() => onanswer({ person: person.id, own: true })}>
      {t("games-files-whose-housemate", { name: labelOf(person) })}
    </Button>
  {/each}
  {#snippet actions()}
    <Button onclick={() => onanswer({ person: ME, own: false })}>{t("games-files-whose-theirs")}</Button>
    {#if asked.candidates.some(({ id }) => id === ME)}
      <Button onclick={() => onanswer({ person: ME, own: true })}>{t("games-files-whose-mine")}</Button>
    {/if}
  {/snippet}
</Dialog>
