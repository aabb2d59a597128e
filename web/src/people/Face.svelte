<!-- @component A person's face, or their initial. -->
<script lang="ts">
  import { NAMELESS } from "../players";
  import Avatar from "../table/Avatar.svelte";
  import { FACES } from "../table/looks";
  import type { Person } from "./people.svelte";

  let { person }: { person: Person } = $props();
</script>

<Avatar name={person.name || NAMELESS} face={FACES[Number(person.face)]} />
