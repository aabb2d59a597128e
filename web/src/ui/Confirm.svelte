<!-- @component Asks before something that cannot be taken back. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../words/words.svelte";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    /** What the button that goes ahead says. */
    confirm: string;
    danger?: boolean;
    onconfirm: () => void;
    oncancel: () => void;
    children?: Snippet;
  }

  let { title, confirm, danger = false, onconfirm, oncancel, children }: Props = $props();
</script>

<Dialog {title} onclose={oncancel} {children}>
  {#snippet actions()}
    <Button onclick={oncancel}>{t("shell-cancel")}</Button>
    <Button kind={danger ? "danger" : "primary"} onclick={onconfirm}>{confirm}</Button>
  {/snippet}
</Dialog>
