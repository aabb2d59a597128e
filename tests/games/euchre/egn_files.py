"""Games written in Euchre Game Notation."""

import json

NAMES = ["Ann", "Bo", "Zoë", "Di"]


def hand(dealer, turned, calls, tricks="", cards=None, **bidding):
    given = {"playerCards": cards} if cards else {}
    return {
        "initialState": {"dealer": dealer, "upCard": turned, **given},
        "phases": [
            {"type": "EUCHRE_BIDDING", "calls": calls.split(), **bidding},
            {"type": "TRICK_PLAY", "tricks": [trick.split() for trick in tricks.split("|") if trick]},
        ],
    }


def egn(*hands, **about):
    deals = [{"dealNumber": n} | each if isinstance(each, dict) else each for n, each in enumerate(hands)]
    about = {"players": NAMES, "initialScore": [0, 0]} | about
    data = {"fileType": "Euchre Game Notation", "version": "1.6", "metadata": about, "deals": deals}
    return json.dumps(data, indent=2, ensure_ascii=False)


# Di deals, picks up the nine of hearts and takes every trick. Her discard is not given.
FIRST_TRICKS = "As Ks 9s 9h | Jh Th Qh 9c | Jd Td Ts Tc | Ac Qc Kc Jc | Ad Kd Qd Js"
FIRST = hand(3, "9h", "Pass Pass Pass Order", FIRST_TRICKS)
# Bo goes alone in the second round, and takes them all. Di's cards are not given.
SECOND_TRICKS = "Js 9s Ts | Jc Qs Ks | As 9h Th | Ah Qh Kh | Ac 9c Tc"
SECOND = hand(0, "Kd", "Pass Pass Pass Pass s", SECOND_TRICKS, isAlone=True)
