"""The one way to change the memory.

A front end says what it wants with one of the `requests`. `plan` works that out into before and after pairs, and
writes nothing. `apply` checks the rights and makes the change, whole or not at all. A proposal is a plan that waits for
an owner, and an undo is a plan made of an earlier one's inverse. Only `purge` goes another way.
"""
