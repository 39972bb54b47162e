"""What a model is asked, and how much of its answer is believed. Nothing here calls one.

`prompts/` has the instructions, `asking` what goes with them, `answers` the shapes that must come back, and `opinion`
what is left of an answer once it has been checked.
"""
