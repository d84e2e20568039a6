"""Compositors without a screen and with a fake touchscreen, for the end-to-end tests and the benchmark."""
