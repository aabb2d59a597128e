"""One game's run: its checkpoint, its exams and its log."""

import json
import time
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import torch

from training.exam import Exam
from training.rounds import Training
from training.schedule import Plan
from training.weights import export

ROUNDS_A_REPORT = 20
EXAM_SHARE = 0.04  # Of the deals between two reports.


class OtherPlan(Exception):
    """The folder's checkpoint is part of the way through a different plan."""


def _plan(checkpoint: Path, saved: Mapping[str, Any], asked: Mapping[str, Any]) -> Plan:
    for name, value in asked.items():
        if saved.get(name, value) != value:
            raise OtherPlan(f"{checkpoint} has {name} {saved[name]}, not {value}. Choose another --out.")
    return Plan(**{**saved, **asked})


def _means(rows: list[dict[str, float]]) -> dict[str, float]:
    names = dict.fromkeys(name for row in rows for name in row)
    return {name: round(float(np.mean([row[name] for row in rows if name in row])), 4) for name in names}


def train(game: str, folder: Path, asked: Mapping[str, Any], cores: int = 1, device: str = "cpu") -> None:
    """Trains to the end of the plan, going on from the folder's checkpoint if it has one."""
    checkpoint = folder / f"{game}.pt"
    state = torch.load(checkpoint, map_location="cpu") if checkpoint.exists() else {"plan": {}, "log": []}
    plan, log = _plan(checkpoint, state["plan"], asked), state["log"]
    with closing(Training(game, plan, cores, device)) as training:
        if log:
            training.load_state_dict(state["training"])
        exam = Exam(game, max(round(EXAM_SHARE * ROUNDS_A_REPORT * plan.round_size), 8))
        began = time.monotonic() - (log[-1]["seconds"] if log else 0)
        while (left := plan.rounds - training.rounds) > 0:
            figures = _means([training.round() for _ in range(min(left, ROUNDS_A_REPORT))])
            lead = exam.sit(training.networks, training.past).points
            deals, seconds = training.rounds * plan.round_size, round(time.monotonic() - began, 1)
            log.append(
                {"deals": deals, "seconds": seconds, "exam": lead.mean, "error": lead.error, **figures}
            )

            part = checkpoint.with_suffix(".part")
            torch.save({"plan": plan._asdict(), "log": log, "training": training.state_dict()}, part)
            part.replace(checkpoint)
            export(training.networks, folder / f"{game}.npz")
            (folder / f"{game}.json").write_text(json.dumps(log))
            minutes_left = seconds * (plan.rounds / training.rounds - 1) / 60
            print(
                f"{game}: {deals:,} deals, {minutes_left:.0f} min to go.",
                f"Lead over the shipped weights {lead.mean:+.3f} ± {lead.error:.3f}.",
                *(f"{name}={value:g}" for name, value in figures.items()),
                flush=True,
            )
