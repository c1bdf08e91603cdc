# Switches the plain or the pasted candy.cpp to the contest rule, as the README tells a user to.
s/Rule::once/Rule::contest/g
