import upcard
from tests.support import after


def oh_hell(deal, actions="", **options):
    cards = len(deal.partition("|")[0].split())
    return after(upcard.new_game("oh-hell", schedule=(cards,), dealer=3, deals=[deal], **options), actions)
