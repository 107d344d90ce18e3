"""Who and what can be in a puzzle, by the names of their drawings."""

PETS = ("cat", "puppy", "parrot", "rabbit", "tortoise", "piglet")
SUSPECTS = (*PETS, "scarlet", "grandpa", "baby")
"""Those who have no hat or glasses of their own, and so can be dressed up."""
WITNESSES = ("mustard", "white", "green", "peacock", "plum", "orchid")
WEARS = ("hat", "glasses", "scarf", "balloon", "flower")

SNACKS = ("carrot", "cheese", "strawberry", "biscuit", "banana", "watermelon")
DRINKS = ("apple-juice", "chocolate-milk", "cola", "water", "lemonade")
TOYS = ("t-rex", "race-car", "teddy-bear", "potato", "xylophone", "ball")
ODDMENTS = ("boot", "teapot", "hat", "sock", "umbrella", "basket")
THINGS = (*DRINKS, *TOYS, *SNACKS, *ODDMENTS)
