sampling-no-deal-allows = The other cards can't be dealt in any way that allows it.
