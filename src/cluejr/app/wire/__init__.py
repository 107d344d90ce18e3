"""Requests and replies: reading them, writing them, and turning faults into refusals."""
