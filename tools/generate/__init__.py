"""Generators for everything in hw/ and sw/ that is derived rather than written."""
