"""`make balance`: bots play a pack of Iron Gate cards. docs/balance.md has the method and the figures."""
