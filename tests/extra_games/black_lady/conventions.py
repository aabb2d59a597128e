def promises(rules):
    return []


def customs(rules):
    return ["It plays for itself."]


def unsound(view):
    return set()
