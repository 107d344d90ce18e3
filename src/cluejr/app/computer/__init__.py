"""The computer's thinking, and where it is done."""
