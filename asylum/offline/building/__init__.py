"""The parts of `asylum build_offline`. These run on a computer, never on the device."""
