"""OGLR text levels."""
