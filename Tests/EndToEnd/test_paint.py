"""That paint loses nothing, for real: kills, failing writes, and the files that it exports."""

import resource
import subprocess

import pytest
from PIL import ImageChops

from rig.build import ROOT
from rig.compositor import line, until, until_at_rest
from rig.picture import Picture
from rig.process import wakeups
from rig.scripted import FULLSCREEN
from support import (
    BLACK,
    FINGERTIP,
    KEY_F11,
    KEY_Q,
    WHITE,
    assert_ends_cleanly,
    assert_fails,
    assert_stays,
    run,
    sees,
    use_layout,
)

RAINBOW = ROOT / "Examples/Traces/paint.trace"
ORANGE = (255, 149, 0)


def drawings(compositor):
    return sorted((compositor.dir / ".local/share/fingertip/drawings").glob("*.fingertip"))


def test_a_killed_paint_reopens_with_every_finished_stroke_and_then_rests(weston):
    client = weston.launch([FINGERTIP, "paint"])
    weston.drag([line((200, 200), (600, 200))])
    weston.drag([line((200, 400), (600, 400))], lift=False)
    client.kill()
    client.wait()
    weston.send("up 0", "frame")
    client = weston.launch([FINGERTIP, "paint"])
    sees(weston, {(400, 200): WHITE, (400, 400): BLACK})
    weston.tap(700, 500)
    until_at_rest(client, quiet=0.7)  # The file is synced half a second after the stroke.
    assert_stays(lambda: wakeups(client.pid), 1.5)
    assert len(drawings(weston)) == 1


def test_a_failing_write_shows_a_notice_and_saving_resumes(weston, tmp_path):
    client = weston.launch([FINGERTIP, "paint", tmp_path / "cat"])
    weston.tap(100, 300)
    sees(weston, {(100, 300): WHITE})
    # The window's buffers count as files too, so the limit comes once there are enough of them.
    weston.drag([line((200, 500), (600, 500))])
    until(lambda: (tmp_path / "cat").read_text().count("white") == 2)
    resource.prlimit(client.pid, resource.RLIMIT_FSIZE, ((tmp_path / "cat").stat().st_size + 30, -1))
    weston.drag([line((200, 300), (600, 300))], pause=0.03)
    sees(weston, {(640, 87): ORANGE, (400, 300): WHITE})
    resource.prlimit(client.pid, resource.RLIMIT_FSIZE, (-1, -1))
    sees(weston, {(640, 87): BLACK})
    client.kill()
    assert run("export", tmp_path / "cat", tmp_path / "cat.png").stderr == ""
    assert Picture.open(tmp_path / "cat.png").at(590, 300) == WHITE


def test_strokes_that_could_never_be_saved_are_an_error():
    assert_fails(
        run("paint", "/proc/nowhere/cat", "--headless", "--replay", RAINBOW), 1, "not saved", "/proc/nowhere/cat"
    )


def test_a_replay_leaves_saved_drawings_alone_unless_one_is_named(tmp_path):
    env = {"XDG_DATA_HOME": str(tmp_path)}
    assert run("paint", "--headless", "--replay", RAINBOW, env=env).returncode == 0
    assert list(tmp_path.iterdir()) == []
    assert run("paint", "cat", "--headless", "--replay", RAINBOW, env=env).returncode == 0
    assert run("export", "cat", tmp_path / "cat.png", "--scale", "2", env=env).returncode == 0
    assert Picture.open(tmp_path / "cat.png").size == (1600, 856)
    assert_fails(run("export", "dog", tmp_path / "dog.png", env=env), 1, "dog.fingertip", "No such file")


@pytest.mark.parametrize("kind, tolerance", [("png", 3), ("svg", 128)])
def test_exports_match_the_screen(tmp_path, kind, tolerance):
    extra = "9 down 90 100 200 tool=pen pressure=0.1\n9.1 move 90 700 250 pressure=1\n9.2 up 90\n"
    extra += "10 down 91 330 90 tool=eraser\n10.1 move 91 330 400\n10.2 up 91\n11 down 92 40 100\n11.1 up 92\n"
    (tmp_path / "trace").write_text(RAINBOW.read_text() + extra)
    run("paint", tmp_path / "d", "--headless", "--replay", tmp_path / "trace", "--screenshot", tmp_path / "screen.png")
    assert run("export", tmp_path / "d", tmp_path / f"out.{kind}").returncode == 0
    if kind == "svg":
        subprocess.check_call(["rsvg-convert", tmp_path / "out.svg", "-o", tmp_path / "out.png"])
    screen, exported = (
        Picture.open(tmp_path / name).image.crop((0, 72, 800, 428)) for name in ("screen.png", "out.png")
    )
    assert Picture(screen).count(WHITE) > 20000
    assert max(high for _, high in ImageChops.difference(screen, exported).getextrema()) <= tolerance


def test_the_picture_button_saves_to_the_pictures_folder(weston):
    (weston.dir / ".config").mkdir()
    (weston.dir / ".config/user-dirs.dirs").write_text('XDG_PICTURES_DIR="$HOME/Bilder"\n')
    weston.launch([FINGERTIP, "paint"])
    weston.tap(300, 300)
    for _ in range(5):
        weston.tap(853, 36)
    sees(weston, {(640, 87): (52, 199, 89)})
    [saved] = (weston.dir / "Bilder").glob("*.png")
    assert Picture.open(saved).at(300, 300) == WHITE


def test_export_finds_a_drawing_by_its_file_name_and_writes_all_at_once(tmp_path):
    env = {"XDG_DATA_HOME": str(tmp_path)}
    assert_fails(run("export", "--all", tmp_path / "out", env=env), 1, "no drawings")
    for name in ("cat", "dog"):
        run("paint", name, "--headless", "--replay", RAINBOW, env=env)
    assert run("export", "cat.fingertip", tmp_path / "cat.png", env=env).returncode == 0
    (tmp_path / "fingertip/drawings/diary.fingertip").write_text("Dear diary\n")
    assert_fails(run("export", "--all", tmp_path / "out", env=env), 1, "diary.fingertip")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["cat.png", "dog.png"]
    assert Picture.open(tmp_path / "out/cat.png") == Picture.open(tmp_path / "cat.png")


def test_the_gallery_shows_and_exports_a_large_drawing_from_another_thread(weston):
    folder = weston.dir / ".local/share/fingertip/drawings"
    folder.mkdir(parents=True)
    sample = (ROOT / "Tests/App/PaintDocumentTests/Samples/version2.fingertip").read_text().splitlines(keepends=True)
    (folder / "large.fingertip").write_text("".join(sample[:2] + sample[-1:] * 3000))
    weston.launch([FINGERTIP, "paint"])
    weston.tap(917, 36)
    until(lambda: weston.shot().count((255, 204, 0)) in range(50, 2000), "the thumbnail")
    weston.tap(587, 36)
    until((weston.dir / "Pictures/Fingertip/large.png").exists)


def test_fills_and_stamps_export_alike_as_png_and_svg(tmp_path):
    lines = (ROOT / "Tests/App/PaintDocumentTests/Samples/version2.fingertip").read_text().splitlines(keepends=True)
    (tmp_path / "d").write_text("".join(lines[:-2]))
    for kind in ("png", "svg"):
        assert run("export", tmp_path / "d", tmp_path / f"out.{kind}").returncode == 0
    subprocess.check_call(["rsvg-convert", tmp_path / "out.svg", "-o", tmp_path / "svg.png"])
    ours, theirs = (Picture.open(tmp_path / name) for name in ("out.png", "svg.png"))
    assert ours.count((255, 204, 0)) > 30000
    assert max(high for _, high in ImageChops.difference(ours.image, theirs.image).getextrema()) <= 128


def test_a_pen_that_lies_flat_paints_wider(tmp_path):
    dots = "".join(
        f"{i} down {i} {200 * i} 250 tool=pen altitude={altitude}\n{i}.1 up {i}\n"
        for i, altitude in ((1, 0.9), (2, 0.2))
    )
    (tmp_path / "trace").write_text("fingertip 1\nsize 800 500\n" + dots)
    run("paint", "--headless", "--replay", tmp_path / "trace", "--screenshot", tmp_path / "out.png")
    picture = Picture.open(tmp_path / "out.png")
    assert [picture.at(x, 250) for x in (208, 212, 422, 427)] == [WHITE, BLACK, WHITE, BLACK]


def test_letters_that_no_font_has_are_named(tmp_path):
    result = run("paint", "--headless", "--letters", "Ж \U0010fffd", "--screenshot", tmp_path / "out.png")
    assert_fails(result, 0, "'\U0010fffd'")
    assert Picture.open(tmp_path / "out.png").count((56, 56, 56)) > 20000
    assert_fails(run("paint", "--headless", "--letters", "\U0010fffd"), 1, "no installed font")


def test_lock_inhibits_and_ignores_the_ways_out(script):
    compositor = script(decoration_mode=1)
    client = compositor.launch([FINGERTIP, "paint", "--lock"])
    assert compositor.all("zwp_idle_inhibitor_v1")
    assert compositor.all("zwp_keyboard_shortcuts_inhibitor_v1")
    compositor.emit("xdg_toplevel", "close")
    use_layout(compositor, "us")
    compositor.emit("wl_keyboard", f"key 1 {{time}} {KEY_F11} 1", "modifiers 1 4 0 0 0", f"key 1 {{time}} {KEY_Q} 1")
    compositor.sync()
    asked = len(compositor.asked("xdg_toplevel", "set_fullscreen"))
    compositor.configure((700, 500))
    until(
        lambda: compositor.shown.size == (700, 500) and len(compositor.asked("xdg_toplevel", "set_fullscreen")) > asked
    )
    compositor.configure((800, 600), [FULLSCREEN])
    compositor.sync()
    assert client.poll() is None
    assert not compositor.asked("xdg_toplevel", "unset_fullscreen")
    compositor.send("down 0 5 5", "down 1 795 595", "frame")
    assert_stays(client.poll, 4)
    assert_ends_cleanly(client)


def test_a_second_window_paints_in_a_copy(weston):
    first = weston.launch([FINGERTIP, "paint"])
    weston.tap(300, 300)
    [original] = until(lambda: drawings(weston))
    second = weston.launch([FINGERTIP, "paint"])
    before = original.read_bytes()
    weston.tap(500, 300)
    sees(weston, {(300, 300): WHITE, (500, 300): WHITE})
    until(lambda: len(drawings(weston)) == 2)
    assert original.read_bytes() == before
    for client in (first, second):
        assert_ends_cleanly(client)
