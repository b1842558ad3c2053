"""The labels that the built-in packs' models learn from, and the script that rebuilds those models."""
