"""Use a language model as a second reader of messages, and decide how much of its answer to believe.

`prompts/` has the instructions, `requests` the data sent with them, and `answers` the shapes that must come back.
`result`, `interpreted` and `checking` validate an answer, and `model_reader` ties them together.
"""
