"""The parts of `asylum serve`."""
