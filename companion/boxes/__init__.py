"""What is printed in an Asylum box, as far as anyone has told us."""
