"""Runs rules and models over reports, decides what a person must review, and applies people's decisions."""
