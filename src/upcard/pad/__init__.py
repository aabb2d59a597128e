"""A score pad for games with real cards. Each game's `pad` part asks about a deal, and scores it."""
