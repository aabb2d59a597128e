### American English has only the messages that it says differently.
