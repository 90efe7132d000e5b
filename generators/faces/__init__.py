"""The portraits of rivals, CPU levels and ranked opponents."""
