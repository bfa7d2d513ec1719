"""Looking over a box for slips in its entry."""

from companion.boxes.checking.findings import Checkup, Finding, check_box

__all__ = ["Checkup", "Finding", "check_box"]
