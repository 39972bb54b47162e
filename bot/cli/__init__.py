"""Define the `anotado` command, with one module for each group of commands.

The help texts are also the manual's reference: run `make docs` after changing one. Import a slow library inside the
command that needs it, so that the other commands start quickly.
"""
