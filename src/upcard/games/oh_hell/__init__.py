"""Oh Hell and its regional forms."""
