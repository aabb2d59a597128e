<script lang="ts">
  import { MAX_NAME_LENGTH } from "../settings.svelte";
  import { text } from "../text/friends";

  let { value = $bindable() }: { value: string } = $props();
</script>

<label>
  {text.name}
  <input
    required
    pattern=".*\S.*"
    autocomplete="nickname"
    enterkeyhint="go"
    maxlength={MAX_NAME_LENGTH}
    bind:value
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
