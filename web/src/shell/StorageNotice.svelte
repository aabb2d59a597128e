<!-- @component Says that the browser is refusing to save: when it begins, and again on each new screen. -->
<script lang="ts">
  import { router } from "../router.svelte";
  import { storageTrouble } from "../storage/trouble.svelte";
  import Toast from "../ui/Toast.svelte";
  import { t } from "../words/words.svelte";

  const trouble = $derived(storageTrouble());
  const occasion = $derived({ trouble, screen: router.current });
  let told = $state.raw<typeof occasion>();
</script>

{#if trouble && told !== occasion}
  {#key occasion}
    <Toast kind="problem" passing onclose={() => (told = occasion)}>{t("shell-storage", { trouble })}</Toast>
  {/key}
{/if}
