"""The box and its cards: the way on, the verdict on a code, taking, replacing and retracing."""
