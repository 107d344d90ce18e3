"""The cases that are known here, with their photos, links and chosen answers."""
