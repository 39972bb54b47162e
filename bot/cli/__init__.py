"""The command line: a short module to a group of commands. Slow imports wait until a command needs them."""
