from upcard.words import msg


def promises(rules):
    return []


def customs(rules):
    return [msg("black-lady-conventions-for-itself")]


def unsound(view):
    return set()
