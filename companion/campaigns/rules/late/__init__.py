"""Taps that waited for the network. Each counts as of the moment when it was made.

`taps` is the entry. `judging` decides a tap as it would have been decided then, and `backdating` fits that
into what others have done since. `second_look` gives back minutes that were charged for want of it, and
`insisting` counts a tap that was set aside.
"""
