"""FINGERTIP_DEBUG and --inspect."""

import json
import os
import re
import signal
import subprocess
from urllib.parse import unquote

from PIL import Image

import xcode
from rig.compositor import until, until_at_rest
from support import FINGERTIP, assert_fails, press, run

TRACE = "fingertip 1\nsize 800 600\n0 down 0 400 300\n0.1 move 0 430 300\n0.2 move 0 460 300\n"


def replay(tmp_path, topics):
    (tmp_path / "drag.trace").write_text(TRACE)
    arguments = ["pieces", "--headless", "--replay", tmp_path / "drag.trace", "--screenshot", tmp_path / "end.png"]
    return run(*arguments, env={"FINGERTIP_DEBUG": topics})


def test_gestures_are_explained_on_standard_error(tmp_path):
    assert replay(tmp_path, "").stderr == ""
    log = replay(tmp_path, "Gestures").stderr
    assert "touch 1 began at (400.0, 300.0) on PieceView" in log
    assert "UIPanGestureRecognizer on PieceView: possible → began" in log


def test_touches_are_ringed_and_their_views_outlined(tmp_path):
    def green_box(topics):
        assert replay(tmp_path, topics).returncode == 0
        picture = Image.open(tmp_path / "end.png").convert("RGB")
        return [x for x in range(800) if picture.getpixel((x, 300)) == (52, 199, 89)]

    assert green_box("gestures") == []
    marked = green_box("touches, gestures")
    assert {433, 486} <= set(marked), "the ring"
    assert (marked[0], marked[-1]) == (360, 559), "the outline"


def test_an_unknown_topic_is_named(tmp_path):
    assert_fails(replay(tmp_path, "gesture"), 1, "FINGERTIP_DEBUG", "'gesture'")


def test_what_is_repainted_is_tinted_for_a_moment(weston):
    client = weston.launch(
        [FINGERTIP, "pieces"], {"FINGERTIP_DEBUG": "frames,times"}, stderr=subprocess.PIPE, text=True
    )
    assert re.fullmatch(r"frame 1: [\d.]+ ms, 1024000 pixels\n", client.stderr.readline())
    until_at_rest(client, quiet=0.4)
    plain = weston.shot().at(640, 400)
    weston.send("down 0 640 400", "frame")
    places = iter(range(10**6))

    def is_tinted():
        weston.send(f"move 0 {660 + next(places) % 2 * 10} 400", "frame")
        return abs(weston.shot().at(640, 400)[1] - plain[1] * 0.75) <= 1

    until(is_tinted, "the tint")
    until(lambda: weston.shot().at(640, 400) == plain, "the tint to go")


def test_the_views_are_written_at_a_key_and_at_a_signal(weston, tmp_path):
    page = tmp_path / "views.html"
    client = weston.launch([FINGERTIP, "pieces", "--inspect", page])
    for ask in (lambda: press(weston, 88), lambda: client.send_signal(signal.SIGUSR1)):
        ask()
        until(page.exists, "the page")
        assert "PieceView" in page.read_text()
        page.unlink()
    assert_fails(run("pieces", "--headless", "--inspect", tmp_path / "views.png"), 1, "ends in .html")


BODY = """
let label = UILabel(frame: CGRect(x: 0, y: 0, width: 400, height: 300))
label.text = "</q><script>document.title = 1</script>"
let pin = UITextField(frame: CGRect(x: 400, y: 0, width: 400, height: 40))
pin.text = "secret 4711"
pin.isSecureTextEntry = true
for view in [label, pin, UIStepper(), UIView()] { window?.rootViewController?.view.addSubview(view) }
"""
POINTING = """<script>onload = () => {
const point = target => {
  target.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
  return document.getElementById("facts").innerText;
};
const picture = document.querySelector("img").getBoundingClientRect();
const seen = [point(document.elementFromPoint(picture.x + picture.width / 4, picture.y + picture.height / 4))];
seen.push(document.getElementById("outline").getBoundingClientRect().width / picture.width);
seen.push(point([...document.querySelectorAll("mark")].at(-1)), document.title);
document.documentElement.textContent = "seen" + encodeURIComponent(JSON.stringify(seen));
}</script>"""


def test_a_browser_shows_the_view_that_is_pointed_at(tmp_path):
    app, page = xcode.project(tmp_path / "app", {"App/App.swift": xcode.launching(BODY)}), tmp_path / "views.html"
    xcode.printed(app, "--size", "800x600", "--inspect", page)
    assert "secret 4711" not in page.read_text()
    page.write_text(page.read_text() + POINTING)
    as_root = ["--map-root-user"] if os.getuid() else []  # That is refused in a chroot.
    browser = ["unshare", "--net", *as_root, "chromium", "--headless", "--no-sandbox", "--dump-dom"]
    result = subprocess.check_output([*browser, f"--user-data-dir={tmp_path}/profile", page], text=True, timeout=120)
    facts, share, marked, title = json.loads(unquote(re.search("seen([^<]*)", result)[1]))
    assert "<UILabel: frame = (0 0; 400 300); text = '</q><script>" in facts
    assert round(share, 2) == 0.5
    assert "no width or no height" in marked
    assert title == "The views of App"


def test_a_view_says_where_in_a_storyboard_it_came_from(tmp_path):
    page = tmp_path / "views.html"
    assert xcode.run(xcode.EXAMPLE, "--inspect", page, env=xcode.variables(tmp_path)).returncode == 0
    assert re.search(r"<dt>Storyboard</dt><dd>Main\S*, object \S+</dd>", page.read_text())
