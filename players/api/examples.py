PLAYER = {"id": "8f0c6f0e-52a1-4f0b-9d0e-0b7c1c2f6a11", "username": "north", "is_guest": False}
CREDENTIALS = {"username": "north", "password": "higher than an ace"}
# Not the name above, which whoever tries the examples in order has just taken.
ACCOUNT_CHANGE = {"username": "south", "password": "higher than an ace"}
SESSION = {"player": PLAYER, "token": "TOKEN"}
