"""One table of people: its seats, their devices, and who may do what. No I/O and no clock.

A command is first judged (`decide`), which changes nothing and gives a `Change`. Only when the
change has been stored is it applied (`Table.apply`), so memory never runs ahead of the log.
"""
