<!-- @component Asks before a new game takes the place of an unfinished one. -->
<script lang="ts">
  import { text } from "../text/solo";
  import Confirm from "../ui/Confirm.svelte";

  let { onconfirm, oncancel }: { onconfirm: () => void; oncancel: () => void } = $props();
</script>

<Confirm title={text.replace.title} confirm={text.replace.confirm} danger {onconfirm} {oncancel}>
  <p>{text.replace.body} {text.replace.rated}</p>
</Confirm>
