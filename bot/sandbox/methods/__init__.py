"""The Web API methods. Each takes the world and the arguments of a call, and returns its response or refuses."""
