/**
 * Nothing that has just appeared under a finger takes that finger's tap: the player has not seen it yet.
 * A double tap acts once, except on a control that is marked `data-repeats` because both taps are meant.
 * This watches the whole page, so no other control needs to know of it.
 */

/** Nobody can see a thing and aim at it in less. */
const REACTION_MS = 300;
/** A press this soon after a release, and this near, is the second half of a double tap. */
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 40;

const CONTROL = "button, a, label, summary, dialog";

interface Press {
  x: number;
  y: number;
  /** What the finger meant to press. */
  control: Element | null;
  pressedAt: number;
  releasedAt: number;
  stray: boolean;
}

const addedAt = new WeakMap<Node, number>();
/** When a dialog last closed, which brings everything behind it into reach. */
let uncoveredAt = -Infinity;
let last: Press | undefined;
/** The last press that was let through. */
let heeded: Press | undefined;

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest(CONTROL) : null;
const isDialog = (node: Node) => node instanceof Element && node.matches("dialog, :has(dialog)");

function note(changes: MutationRecord[]): void {
  const now = performance.now();
  for (const { addedNodes, removedNodes } of changes) {
    for (const node of addedNodes) addedAt.set(node, now);
    if ([...removedNodes].some(isDialog)) uncoveredAt = now;
  }
}

function isNew(control: Element | null, pressedAt: number): boolean {
  let appearedAt = uncoveredAt;
  for (let node = control; node; node = node.parentElement)
    appearedAt = Math.max(appearedAt, addedAt.get(node) ?? -Infinity);
  return control !== null && pressedAt - appearedAt < REACTION_MS;
}

/** Whether this is the second half of a double tap on something that is no longer there. */
function isEcho({ clientX, clientY }: PointerEvent, first: Press): boolean {
  const soon = performance.now() - first.releasedAt < DOUBLE_TAP_MS;
  const near = Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP_PX;
  return soon && near && controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
}

/**
 * The same for something still there, which may be meant twice, as when two players bid alike. So it gets less
 * time, counted from the tap that was heeded, and a run of taps gets on.
 */
function isRepeat(control: Element | null, pressedAt: number): boolean {
  if (!control || control !== heeded?.control || control.hasAttribute("data-repeats")) return false;
  return pressedAt - heeded.releasedAt < REACTION_MS;
}

function press(event: PointerEvent): void {
  if (!event.isPrimary) return;
  const { clientX: x, clientY: y } = event;
  // One clock for everything. Were an event's own stamp to lag it, every tap would seem too early.
  const pressedAt = performance.now();
  const control = controlOf(event.target);
  const echoed = last && isEcho(event, last) ? last : undefined;
  const stray = echoed !== undefined || isRepeat(control, pressedAt) || isNew(control, pressedAt);
  // After an echo, a third tap is still aimed at what the first one was.
  last = { ...(echoed ?? { x, y, control }), pressedAt, releasedAt: pressedAt, stray };
  if (stray) event.stopImmediatePropagation();
  else heeded = last;
}

function release(event: PointerEvent): void {
  if (last && event.isPrimary) last.releasedAt = performance.now();
}

function click(event: MouseEvent): void {
  // A key's or a screen reader's click has no press of its own.
  if (!last || event.detail === 0 || performance.now() - last.releasedAt > DOUBLE_TAP_MS) return;
  // A touch clicks whatever is there when it ends, which may have come while the finger was down.
  if (!last.stray && !isNew(controlOf(event.target), last.pressedAt)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A held Enter would press each control that the focus moves on to. */
function key(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && controlOf(document.activeElement) === event.target)
    event.preventDefault();
}

export function ignoreStrayTaps(): void {
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  addEventListener("pointerdown", press, { capture: true });
  addEventListener("pointerup", release, { capture: true });
  addEventListener("click", click, { capture: true });
  addEventListener("keydown", key, { capture: true });
}
