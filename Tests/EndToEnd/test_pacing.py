import pytest

from rig.compositor import line, until, until_at_rest
from rig.pacing import Paced
from rig.scripted import NEWEST
from support import FINGERTIP, Witness

WHITE = (255, 255, 255)


def test_ink_arrives_whole_while_the_screen_changes_its_rate():
    with Paced(rate=60, lead=0.007) as compositor:
        client = compositor.launch([FINGERTIP, "paint"])
        for rate, row in ((60, 120), (120, 160), (30, 200)):
            compositor.rate = rate
            compositor.drag([line((60, row), (420, row))], steps=60, pause=0.004)
            until(lambda row=row: compositor.shot().at(420, row) == WHITE)
        until_at_rest(client)
        verbs = " ".join(verb for _, verb, *_ in compositor.requests if verb in ("attach", "feedback", "commit"))
        assert {frame.count("feedback") for frame in verbs.split("commit") if "attach" in frame} == {1}
        assert max(frame.count("feedback") for frame in verbs.split("commit")) == 1
        assert compositor.violations == []


def test_promised_ink_stands_in_for_a_slow_view_and_is_taken_away(weston):
    Witness(weston, "ink")
    weston.send("scan 300")

    def draws_ink():
        weston.drag([line((100, 300), (1000, 300))], steps=90, pause=0.0173)
        return [tip for tip in weston.tips if tip.ink > 0]

    # The ink ends a radius past a sample, and these are 10 points apart.
    assert {tip.ink % 10 for tip in until(draws_ink, "promised ink", seconds=30)} == {9}
    until(lambda: all(weston.shot().at(x, 300) == (0, 0, 0) for x in (500, 1000)))
    shot = weston.shot()
    assert {shot.at(x, 300) for x in range(1100)} == {(0, 0, 0)}


@pytest.mark.parametrize(
    ("clock", "answer"),
    [
        (1, "presented 4294967295 4294967295 4294967295 16666666 0 0 0"),
        (1, "presented 0 0 0 1 0 0 0"),
        (4294967295, "presented 0 5 0 16666666 0 0 0"),
        (1, None),
    ],
)
def test_nonsense_about_presentations_holds_nothing_up(script, clock, answer):
    compositor = script(NEWEST | {"wp_presentation": 1})
    compositor.launch([FINGERTIP, "paint"])
    compositor.emit("wp_presentation", f"clock_id {clock}")
    for row in (200, 300):
        compositor.drag([line((100, row), (500, row))], steps=40, pause=0.004)
        until(lambda row=row: compositor.shot().at(500, row) == WHITE)
        for _, feedback in compositor.asked("wp_presentation", "feedback") if answer else []:
            compositor.tell(f"send {feedback} {answer}", f"destroy {feedback}")
