"""Why a move is refused, and the checks that several moves share."""
