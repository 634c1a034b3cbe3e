"""Build-time only: the compiler driver and the generators that read the specs."""
