"""Five Hundred, for three to six players."""
