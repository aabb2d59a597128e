"""One game's training: its schedule, its checkpoint and its log."""

import json
import random
import time
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from training.learner import Learner
from training.networks import Networks
from training.selfplay import SelfPlay, style_inputs
from training.tables import EXAM, SELF_PLAY, Tables
from training.tensors import Tensors
from upcard.bots.net import mind
from upcard.bots.net.five_hundred import FiveHundredSight
from upcard.bots.net.oh_hell import OhHellSight
from upcard.bots.sim import ladder
from upcard.bots.sim.bits import NO_SUIT
from upcard.bots.sim.five_hundred import FiveHundred

SIGHTS = {"oh-hell": OhHellSight, "five-hundred": FiveHundredSight}
STEPS = 24
PAST_VERSIONS = 10
MOST_CHANGE = 0.02  # Of the policy in one pass, in nats. Past it, the learning rate backs off.
LOG_SECONDS, SAVE_SECONDS = 10, 120


@dataclass(frozen=True)
class Plan:
    folder: Path
    seconds: float  # The whole schedule, over all sittings.
    sitting: float  # Stop after this long.
    device: str
    deals: int
    width: int
    rate: float
    seed: int


def _new_networks(tables: Tables, width: int) -> Networks:
    batch, seating = tables.deal(8)
    sight = mind.look(batch)
    inputs = (
        tables.xp.inputs(sight.sheet),
        tables.xp.inputs(sight.hidden()),
        style_inputs(sight, seating["styles"]),
    )
    networks = Networks(*(part.shape[1] for part in inputs), sight.slots(), sight.MOST_SEATS, width)
    if isinstance(batch, FiveHundred):  # Else early auctions all end at ten tricks, and teach nothing.
        for network in (networks.policy, networks.quick):
            calls = network.heads[0].bias.data[4 * sight.RANKS :]
            calls[1 : ladder.ALONE] = torch.tensor(-1.5 - ladder.VALUE[1:] / 80)
    return networks.to(tables.xp.device)


def _results(play: SelfPlay) -> dict[str, float]:
    """From the deals just finished: the exam's points a deal, and the standard game's habits."""
    batch, seating = play.packing.unpack(play.finished)
    points, standard = batch.points().float(), batch.done & seating["standard"]
    exam, own = standard & (seating["kind"] == EXAM), standard & (seating["kind"] == SELF_PLAY)

    def mean(values: Tensor, counted: Tensor) -> Tensor:
        return (values * counted).sum() / counted.sum().clamp(min=1)

    if isinstance(batch, FiveHundred):
        contract, no_trumps = (
            own & (batch.bid != ladder.PASS),
            batch.xp.look(ladder.SUIT, batch.bid) == NO_SUIT,
        )
        results = {
            "exam": mean(points[0] - points[1], exam),
            "made": mean(batch.made(), contract),
            "passed": mean(~contract, own),
            "tricks": mean(batch.xp.look(ladder.TRICKS, batch.bid), contract & ~batch.misere),
            "no_trumps": mean(no_trumps & ~batch.misere, contract),
            "6NT": mean(batch.bid == ladder.CALLS.index("6NT"), contract),
            "misere": mean(batch.misere, contract),
            "misere_made": mean(batch.made(), contract & batch.misere),
        }
    else:
        made = (batch.bids == batch.taken)[:4].float().mean(0)
        results = {"exam": mean(points[0] - points[1:4].mean(0), exam), "made": mean(made, own)}
    return dict(zip(results, torch.stack(list(results.values())).tolist(), strict=True))


def _halved(module: torch.nn.Module) -> dict[str, Tensor]:
    return {name: values.to("cpu", torch.float16) for name, values in module.state_dict().items()}


def train(game: str, plan: Plan) -> None:
    """Trains until the schedule or the sitting ends, going on from the folder's checkpoint if it has one."""
    began = time.monotonic()
    torch.set_float32_matmul_precision("high")
    torch.set_num_threads(1)
    checkpoint = plan.folder / f"{game}.pt"
    state = (
        torch.load(checkpoint) if checkpoint.exists() else {"seconds": 0.0, "moves": 0, "past": [], "log": []}
    )
    torch.manual_seed(plan.seed + state["moves"])
    rng = random.Random(plan.seed + state["moves"])

    tables = Tables(game, Tensors(torch.device(plan.device)), SIGHTS[game].MOST_SEATS, rng.getrandbits(32))
    networks = _new_networks(tables, plan.width)
    if "networks" in state:
        networks.load_state_dict(state["networks"])
    play = SelfPlay(tables, networks, plan.deals, STEPS)
    play.play(drills=0)
    learner = Learner(play, max(plan.deals // 2, 1024))

    def save() -> None:
        torch.save(state | {"networks": _halved(networks)}, checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)
        networks.export(plan.folder / f"{game}.npz")
        (plan.folder / f"{game}.json").write_text(json.dumps(state["log"]))

    recent, caution = [], 0.1
    last = logged = saved = time.monotonic()
    while (progress := state["seconds"] / plan.seconds) < 1:
        # Past versions come thickest early on, when they differ most from the learner.
        if progress >= ((len(state["past"]) + 1) / (PAST_VERSIONS + 1)) ** 2.5:
            state["past"].append(_halved(networks.quick))
        play.past.load_state_dict(rng.choice([*state["past"], networks.quick.state_dict()]))
        play.play(drills=max(0.12, 0.8 - 15 * progress) if game == "five-hundred" else 0)
        rate, temperature = plan.rate * caution * (1.01 - progress), 0.03 * (0.003 / 0.03) ** progress
        recent.append(
            learner.learn(rate, temperature, imitation=max(0, 0.08 - progress))
            | _results(play)
            | {"caution": caution}
        )
        caution = caution * 0.9 if recent[-1]["kl"] > MOST_CHANGE else min(caution * 1.15, 1)

        now = time.monotonic()
        state["seconds"], state["moves"], last = (
            state["seconds"] + now - last,
            state["moves"] + STEPS * plan.deals,
            now,
        )
        if now - logged > LOG_SECONDS:
            means = {name: round(sum(row[name] for row in recent) / len(recent), 4) for name in recent[0]}
            state["log"].append({"seconds": round(state["seconds"]), "moves": state["moves"], **means})
            figures = " ".join(f"{name}={value:g}" for name, value in means.items())
            print(f"{game} {progress:.0%} {state['moves'] / 1e6:.1f}M moves: {figures}", flush=True)
            recent, logged = [], now
        if now - saved > SAVE_SECONDS:
            save()
            saved = now
        if now - began > plan.sitting:
            break
    save()
