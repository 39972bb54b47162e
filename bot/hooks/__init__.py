"""What an agent's client runs at start and with each prompt: `python -m bot.hooks EVENT`. `connect` sets that up."""
