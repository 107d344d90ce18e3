"""One module to each stored format. A released one is never edited."""
