<!-- @component The player's side of the table: the hand, the line above it, and whatever is being asked. -->
<script lang="ts">
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import type { Snippet } from "svelte";
  import type { Decision, Frame, HeldCard, Question, Scene } from "../engine/messages";
  import { settings } from "../settings.svelte";
  import Button from "../ui/Button.svelte";
  import { say, t, type Text } from "../words/words.svelte";
  import ChosenCards from "./decide/ChosenCards.svelte";
  import Grid from "./decide/Grid.svelte";
  import Pack from "./decide/Pack.svelte";
  import QuestionTray from "./decide/QuestionTray.svelte";
  import Row from "./decide/Row.svelte";
  import Words from "./decide/Words.svelte";
  import { centre, onBox, type Pose } from "./geometry";
  import Hand, { faceDown } from "./Hand.svelte";
  import type { Layout } from "./layout";
  import NearCards from "./NearCards.svelte";
  import { grouped } from "./sort";
  import { meanwhile } from "./words";

  interface Props {
    frame: Frame;
    scene: Scene;
    decision: Decision | null;
    layout: Layout;
    suggested: string[];
    onward?: Snippet;
    onact: (...actions: string[]) => void;
    onrelease: (card: string, from: Pose) => void;
    onrefuse: (why: Text) => void;
    onfinish: () => void;
    /** Given while there is something to skip. */
    onskip?: () => void;
  }

  let {
    frame,
    scene,
    decision,
    layout,
    suggested,
    onward,
    onact,
    onrelease,
    onrefuse,
    onfinish,
    onskip,
  }: Props = $props();

  const { event } = $derived(frame);
  const purpose = $derived(decision?.kind === "card" || decision?.kind === "cards" ? decision.kind : null);
  const hand = $derived(scene.blind ? faceDown(scene.seats[scene.seat].cards, decision?.forced) : scene.hand);
  const groups = $derived(
    scene.blind ? [hand.map(({ card }) => card)] : grouped(scene.holding, settings.sort),
  );

  // A bid may be written like a card: 6D.
  const advisedCards = $derived(purpose ? suggested.map((action) => action.split(":")[0]) : []);

  const justJoined = $derived(event.kind === "take" || event.kind === "choose");

  let chosen = $state<string[]>([]);
  let asking = $state.raw<Question | null>(null);

  // What is half chosen survives a refused request, and the others' part in a step taken all at once.
  const moment = $derived([scene.deal, scene.phase, ...frame.scene.hand.map(({ card }) => card)].join());
  $effect.pre(() => {
    void moment;
    chosen = [];
  });
  $effect.pre(() => {
    void frame;
    asking = null;
  });

  function pick(held: HeldCard, from: Pose) {
    if (!decision || !purpose) {
      if (decision) onrefuse(t("felt-hand-decide-first"));
    } else if (!held.actions.length) {
      onrefuse(held.why_not!);
    } else if (purpose === "cards") {
      toggle(held.card);
    } else {
      onrelease(held.card, from);
      if (held.actions.length === 1) onact(held.actions[0]);
      else asking = decision.which_way;
    }
  }

  function toggle(card: string) {
    if (chosen.includes(card)) chosen = chosen.filter((other) => other !== card);
    else if (decision!.count === 1) chosen = [card];
    else if (chosen.length < decision!.count) chosen.push(card);
    else onrefuse(t("felt-hand-enough", { count: decision!.count }));
  }
</script>

<div class="status" style={onBox(layout.status)}>
  {const line = $derived(decision ? say(decision.prompt) : meanwhile(frame))}
  {const beside = $derived(onward || onskip || decision?.offer || scene.can_finish)}
  {#if line}
    <p
      class={["fitted", { yours: decision }]}
      style:--letters={line.length + (beside ? 20 : 2)}
      data-part="status"
    >
      {line}
    </p>
  {/if}
  {#if onward}
    {@render onward()}
  {:else if decision?.offer}
    {const offer = $derived(decision.offer)}
    <Button kind="glass" data-part="status" onclick={() => (asking = offer)}>{say(offer.title)}</Button>
  {:else if decision && scene.can_finish}
    <Button
      kind="glass"
      icon={FastForward}
      data-part="status"
      aria-label={t("felt-status-finish-fully")}
      onclick={onfinish}
    >
      {t("felt-status-finish")}
    </Button>
  {:else if onskip}
    <Button
      kind="glass"
      icon={FastForward}
      data-part="status"
      aria-label={t("felt-status-skip-fully")}
      onclick={onskip}
    >
      {t("felt-status-skip")}
    </Button>
  {/if}
</div>

{#if decision}
  {const asked = $derived({ scene, decision, box: layout.panel, suggested, onact, onrefuse })}
  <div style:--after-dealing={event.kind === "deal" ? "0.7s" : null}>
    {#if decision.kind === "row"}
      <Row {...asked} />
    {:else if decision.kind === "words"}
      <Words {...asked} />
    {:else if decision.kind === "grid"}
      <Grid {...asked} />
    {:else if decision.kind === "pack"}
      <Pack {...asked} />
    {/if}
  </div>
{/if}

{#if scene.watching}<NearCards seat={scene.seats[scene.seat]} box={layout.hand} />{:else}{#key scene.deal}
    <Hand
      {hand}
      {groups}
      box={layout.hand}
      cardWidth={layout.cardWidth}
      scale={layout.scale}
      {purpose}
      blind={scene.blind && say(scene.blind)}
      {chosen}
      suggested={advisedCards}
      source={(held) => (event.kind === "deal" || (held.new && justJoined) ? centre(layout.middle) : null)}
      onpick={pick}
    />
  {/key}{/if}

<!-- After the hand, so that Tab leads from the cards to the button that confirms them. -->
{#if decision?.kind === "cards"}
  <ChosenCards
    {scene}
    {decision}
    box={layout.panel}
    {suggested}
    {onact}
    {onrefuse}
    {chosen}
    onkeep={toggle}
  />
{/if}

{#if asking && decision}
  <QuestionTray box={layout.panel} question={asking} {suggested} {onact} onclose={() => (asking = null)} />
{/if}

<style>
  .status {
    container-type: inline-size;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    white-space: nowrap;
  }
  /* There is just the height for two lines. */
  p {
    display: grid;
    align-items: center;
    min-height: 1.75em;
    padding: 0 0.7em;
    border-radius: 1em;
    font-weight: 600;
    line-height: 1;
    overflow-wrap: anywhere;
    text-align: center;
    white-space: normal;
    text-wrap: balance;
  }
  .yours {
    background: var(--plate);
    color: var(--gold);
    font-weight: 700;
  }
  .status > :global(.button) {
    flex: none;
    gap: 0.3em;
    min-height: 2em;
    padding: 0 0.7em;
    border-radius: 1em;
  }
  .status > :global(.onward) {
    min-height: 2.15em;
    padding-inline: 1.8em;
  }
</style>
