"""Normalisation with offsets, language, sentences, quantities and tokens."""
