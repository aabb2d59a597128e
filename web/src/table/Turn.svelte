<!-- @component The player's side of the table: the hand, the line above it, and whatever is being asked. -->
<script lang="ts">
  import FastForward from "@lucide/svelte/icons/fast-forward";

  import type { Decision, Frame, HeldCard, Scene } from "../engine/messages";
  import { settings } from "../settings.svelte";
  import { table } from "../text/table";
  import Button from "../ui/Button.svelte";
  import BidGrid from "./decide/BidGrid.svelte";
  import BidPanel from "./decide/BidPanel.svelte";
  import Burial from "./decide/Burial.svelte";
  import PartnerCall from "./decide/PartnerCall.svelte";
  import SuitDialog from "./decide/SuitDialog.svelte";
  import { centre, onBox, type Pose } from "./geometry";
  import Hand, { BLIND } from "./Hand.svelte";
  import type { Layout } from "./layout";
  import { BEFORE_FORCED_CARD, pace } from "./pace";
  import { sorted } from "./sort";
  import { meanwhile, prompt } from "./words";

  interface Props {
    frame: Frame;
    scene: Scene;
    decision: Decision | null;
    layout: Layout;
    suggested: string[];
    onact: (...actions: string[]) => void;
    onrelease: (card: string, from: Pose) => void;
    onrefuse: (why: string) => void;
    onfinish: () => void;
    /** Given while there is something to skip. */
    onskip?: () => void;
  }

  let { frame, scene, decision, layout, suggested, onact, onrelease, onrefuse, onfinish, onskip }: Props =
    $props();

  const { panel: text, status } = table;
  const { event } = $derived(frame);
  const purpose = $derived(decision?.kind === "play" || decision?.kind === "bury" ? decision.kind : null);
  const jokerSuits = $derived(
    decision?.choices.map(({ action }) => action).filter((action) => action.startsWith("joker:")) ?? [],
  );
  const cards = $derived.by((): HeldCard[] => {
    if (scene.game.type !== "oh-hell" || !scene.game.forehead) return sorted(scene.hand, settings.sort);
    const blind = {
      card: BLIND,
      suit: null,
      trump: false,
      from_kitty: false,
      why_not: null,
      warn_if_kept: null,
    };
    return scene.seats[scene.seat].cards ? [{ ...blind, actions: [BLIND] }] : [];
  });

  let tried: Frame | undefined;
  let chosen = $state<string[]>([]);
  let asking = $state<{ title: string; note: string; actions: string[] } | null>(null);

  // What was half chosen belongs to one moment of the game, and survives only a refused request.
  $effect.pre(() => {
    void frame;
    chosen = [];
    asking = null;
  });

  $effect(() => {
    const forced = settings.playForced && decision?.kind === "play" && decision.forced;
    // After an undo it would only put the card straight back.
    if (!forced || event.kind === "undo" || tried === frame) return;
    const timer = setTimeout(() => {
      tried = frame;
      onact(forced);
    }, BEFORE_FORCED_CARD * pace());
    return () => clearTimeout(timer);
  });

  function pick(held: HeldCard, from: Pose) {
    if (!decision || !purpose) {
      if (decision) onrefuse(table.hand.decideFirst);
    } else if (!held.actions.length) {
      onrefuse(held.why_not!);
    } else if (purpose === "bury") {
      toggle(held.card);
    } else {
      onrelease(held.card, from);
      if (held.actions.length === 1) onact(held.actions[0]);
      else asking = { title: text.jokerLeads, note: text.jokerLeadsNote, actions: held.actions };
    }
  }

  function toggle(card: string) {
    if (chosen.includes(card)) chosen = chosen.filter((other) => other !== card);
    else if (chosen.length < decision!.count) chosen.push(card);
    else onrefuse(table.hand.enough(decision!.count));
  }

  const giveJoker = () =>
    (asking = { title: text.jokerJoins, note: text.jokerJoinsNote, actions: jokerSuits });
</script>

<div class="status" style={onBox(layout.status)}>
  {const line = $derived(decision ? prompt(scene, decision) : meanwhile(frame))}
  {#if line}<p class={{ yours: decision }} data-part="status">{line}</p>{/if}
  {#if jokerSuits.length}
    <Button kind="glass" data-part="status" onclick={giveJoker}>{status.giveJoker}</Button>
  {:else if decision && scene.can_finish}
    <Button kind="glass" icon={FastForward} data-part="status" onclick={onfinish}>{status.finish}</Button>
  {:else if onskip}
    <Button kind="glass" icon={FastForward} data-part="status" onclick={onskip}>{status.skip}</Button>
  {/if}
</div>

{#if decision}
  {const asked = $derived({ scene, decision, box: layout.panel, suggested, onact, onrefuse })}
  <div style:--after-dealing={event.kind === "deal" ? "0.7s" : null}>
    {#if decision.kind === "bid"}
      <BidPanel {...asked} />
    {:else if decision.kind === "call" || decision.kind === "raise"}
      <BidGrid {...asked} />
    {:else if decision.kind === "partner"}
      <PartnerCall {...asked} />
    {/if}
  </div>
{/if}

{#key scene.deal}
  <Hand
    {cards}
    box={layout.hand}
    cardWidth={layout.cardWidth}
    scale={layout.scale}
    {purpose}
    {chosen}
    suggested={suggested.map((action) => action.split(":")[0])}
    source={(held) =>
      event.kind === "deal" || (event.kind === "kitty" && held.from_kitty) ? centre(layout.middle) : null}
    onpick={pick}
  />
{/key}

<!-- After the hand, so that Tab leads from the cards to the button that buries them. -->
{#if decision?.kind === "bury"}
  <Burial {scene} {decision} box={layout.panel} {suggested} {onact} {onrefuse} {chosen} onkeep={toggle} />
{/if}

{#if asking && decision}
  <SuitDialog {...asking} {suggested} {onact} onclose={() => (asking = null)} />
{/if}

<style>
  .status {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    white-space: nowrap;
  }
  p {
    overflow: hidden;
    padding: 0.3em 0.85em;
    border-radius: 1em;
    font-size: 0.875em;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .yours {
    background: var(--plate);
    box-shadow: inset 0 0 0 1px #f2c66199;
    color: var(--gold);
    font-weight: 700;
  }
  .status > :global(.button) {
    min-height: 2.3em;
    padding: 0 0.8em;
    border-radius: 1.2em;
    font-size: 0.8125em;
  }
</style>
