"""The boards on which heaps are chosen before Nim."""

from support.widgets import User

from course import play, problem


def spots(user):
    return [spot.text for spot in user.targets("g")]


def test_two_turns_of_discarding_and_then_nim():
    user = User(play(problem("p4301").position(1, 2, 3), opponent="person"))
    assert spots(user) == ["discard heap 1", "discard heap 2", "discard heap 3", "keep all"]
    user.click("discard heap 1", "Play (1, 2, 3) → (0, 2, 3)")
    assert spots(user) == ["discard heap 2", "discard heap 3", "keep all"]
    assert "Now it is Nim" in user.click("keep all").text
    user.click("heap 3: take 3, leave 0", "heap 2: take 2, leave 0")
    assert "Player 2 wins" in user.text


def test_the_last_heap_cannot_be_discarded():
    user = User(play(problem("p4301").position(1, 2, 3), opponent="person"))
    user.click("discard heap 3", "discard heap 1")
    assert "(1, 2, 3) → (0, 2, 0)" in user.text and spots(user) == ["keep all"]


def test_the_computer_punishes_heaps_that_are_not_independent():
    user = User(play(problem("p4301"))).click("keep all")
    user.wait()
    assert "(1, 2, 3, 4) → (1, 2, 3, 0)" in user.text


def test_the_first_move_of_nim_must_be_in_the_named_heap():
    start = problem("p5675").position(2, 3, 5)
    user = User(play(start, board="named-heap", opponent="person", binary=True))
    user.click("discard heap 3", "name heap 1")
    assert "= 5" not in user.text and "= 3" in user.text
    user.click("Play (2, 3, 0), with heap 1 named")
    assert spots(user) == ["heap 1: take 2, leave 0", "heap 1: take 1, leave 1"]
    assert len(spots(user.click("heap 1: take 1, leave 1"))) == 4
