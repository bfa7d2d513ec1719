"""Lend the box: the file for the next group, and opening one."""
