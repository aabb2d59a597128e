<!-- @component A person's name as it is typed, and what is wrong with it. -->
<script lang="ts">
  import { MAX_NAME_LENGTH } from "../settings.svelte";

  interface Props {
    label: string;
    value: string;
    objection: string;
    /** It gets the focus when its dialog opens. */
    main?: boolean;
  }

  let { label, value = $bindable(), objection, main = false }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <input
    {id}
    autocomplete="off"
    autocapitalize="words"
    maxlength={MAX_NAME_LENGTH}
    aria-invalid={!!objection}
    aria-describedby="{id}-objection"
    data-main={main || undefined}
    bind:value
  />
  {#if objection}<small id="{id}-objection" role="alert">{objection}</small>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  label {
    font-weight: 600;
  }
  small {
    color: var(--bad);
  }
</style>
