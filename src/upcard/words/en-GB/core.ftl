### Refusals that any game may give.

# $options are written as a program gives them.
core-try-instead = { $cause } Try { $options }.
