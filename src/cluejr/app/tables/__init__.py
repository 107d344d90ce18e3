"""Tables in play: their logs, their connections and the messages between them."""
