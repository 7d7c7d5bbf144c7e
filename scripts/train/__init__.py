"""Fitting the models that the project ships."""
