from support.cpp import CppCall, compare

from gamelib import WIN, games

game = games.subtraction({1, 2, 3})

CHECKS = {"take-away": compare(CppCall("wins", range(25), lambda n: game(n).outcome() is WIN))}
