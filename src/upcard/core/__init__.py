"""What every trick-taking game shares. Standard library only."""
