from upcard.guide.parts import Picture, Topic, section
from upcard.words import msg

ORIGINS = NAMES = ""


def sections(rules):
    queen = Picture(caption=msg("black-lady-guide-queen"), cards=["QS"])
    return [section(msg("guide-aim"), msg("black-lady-guide-aim", deals=rules.length), pictures=[queen])]


def advice(rules):
    return [Topic(msg("black-lady-guide-pass-the-queen"))]


def questions(rules):
    carry_over = Topic(msg("black-lady-guide-carry-over"), applies=rules.length > 1)
    return [carry_over, Topic(msg("black-lady-guide-tie"))]
