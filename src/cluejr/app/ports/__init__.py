"""What a host provides: storage, and somewhere to do slow work."""
