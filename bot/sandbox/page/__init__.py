"""The demo's web page: a small chat client for the sandbox, with the vault's files beside it."""
