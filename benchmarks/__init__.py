"""Measurements, which are run by hand and are no tests."""
