"""The figures that the manual shows, and the commands that print them."""
