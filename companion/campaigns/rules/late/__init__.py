"""Taps that waited for the network. Each counts as of the moment when it was made.

`taps` is the entry. `backdating` fits what a tap would have done then into what others have done since, and
`second_look` gives back minutes that were charged for want of it.
"""
