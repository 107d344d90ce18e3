"""One file with all that is a device's: saving it, and merging it into what a device has.

A restore works out every change first, and then stores them in one transaction. A server leaves
games out of the file, since a log holds its deal. There the device's token brings them back.
"""
