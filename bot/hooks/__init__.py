"""What an agent's client runs at each step of a turn: `python -m bot.hooks EVENT`. `connect` sets that up."""
