"""Odds, simulation and advice, as DataFrames."""
