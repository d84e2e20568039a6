"""What the plugin cannot translate. Tests/Products/UIKitSourceTests has what it can."""

import shutil
import subprocess

import pytest

from rig.build import ROOT

SWIZZLE = "let a = class_getInstanceMethod(x, y); class_addMethod(x, y); method_exchangeImplementations(a, b)"


def rewrite(folder, source):
    (folder / "App.swift").write_bytes(source)
    cache = ROOT / ".build/plugins/outputs/UIKitSource.cache"
    files = [folder / name for name in ("declarations.json", "App.swift", "out")]
    command = [ROOT / "Plugins/Rewriter/run", shutil.which("swiftc"), cache, "-Onone", *files]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (f"func f() {{ {SWIZZLE} }}", "override the method in a subclass"),
        ('func f() { perform(Selector("step\\(index)")) }', "#selector"),
        ("@NSManaged var name: String", "stored property"),
        ("} extension UIButton { override func layoutSubviews() {}", "in a subclass"),
        ("} @objc protocol P { @objc optional func g() }; class Q { let has = p?.g != nil", "g?("),
    ],
)
def test_it_gets_one_error_at_its_line_that_says_what_to_write(tmp_path, line, advice):
    result = rewrite(tmp_path, f"import UIKit\nclass Card: UIViewController {{\n{line}\n}}\n".encode())
    assert result.returncode == 1
    [error] = result.stderr.splitlines()
    assert error.startswith(f"{tmp_path}/App.swift:3:")
    assert advice in error


@pytest.mark.parametrize("save", [lambda text: b"\xef\xbb\xbf" + text, lambda text: text.replace(b"\n", b"\r\n")])
def test_a_file_as_other_editors_save_it_gives_the_same_code(tmp_path, save):
    source = (
        "import UIKit\n// “#selector(tap)”\nclass A: UIView {\n@objc func tap() { _ = #selector(\ntap) }\n}\n".encode()
    )
    assert rewrite(tmp_path, source).returncode == 0
    clean = (tmp_path / "out").read_text()
    assert rewrite(tmp_path, save(source)).returncode == 0
    assert (tmp_path / "out").read_text() == clean
    assert clean.count("#selector") == 1


def test_a_file_that_is_no_text_is_named(tmp_path):
    result = rewrite(tmp_path, b'let name = "\xe9"')
    assert result.returncode == 1
    assert "App.swift cannot be read as UTF-8" in result.stderr
