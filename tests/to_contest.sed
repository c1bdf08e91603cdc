# Switches the plain or the pasted candy.cpp to the contest rule, as the README tells a user to.
/^const Rule rule = /s/Rule::once/Rule::contest/
/^int main/,$s/Rule::once/Rule::contest/
