"""Classifiers: vectorisers, estimators, calibration, acceptance and the model file."""
