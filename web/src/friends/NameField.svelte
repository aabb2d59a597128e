<script lang="ts">
  import { canBeSeen } from "../names";
  import { MAX_NAME_LENGTH } from "../settings.svelte";
  import { t } from "../words/words.svelte";

  let { value = $bindable() }: { value: string } = $props();
</script>

<label>
  {t("friends-name")}
  <input
    required
    autocomplete="nickname"
    enterkeyhint="go"
    maxlength={MAX_NAME_LENGTH}
    bind:value
    {@attach (input) => input.setCustomValidity(canBeSeen(value) ? "" : t("friends-no-name"))}
  />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    font-weight: 600;
  }
  input {
    font-weight: 400;
  }
</style>
