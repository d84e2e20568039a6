"""A package of a user's own, which gets the library from a git URL.

It holds today's examples and tutorial, and beside them those of every release, exactly as they were released.
"""

import re
import shutil
import subprocess

from rig.build import ROOT
from support import IS_SWIFT_6_0, RELEASES, SWIFTPM

# Whatever takes the place of one of Foundation's names must not be ambiguous beside it.
BOTH_IMPORTS = """
import Foundation
import UIKit

UserDefaults.standard.set(NSLocalizedString("word", comment: ""), forKey: "word")
RunLoop.main.perform {}
print(FileManager.default.urls(for: .documentDirectory, in: .userDomainMask)[0].path)
print(NSSearchPathForDirectoriesInDomains(.documentDirectory, .userDomainMask, true)[0])
print(CGRect.zero.insetBy(dx: -1, dy: 0).width)
"""


def read(edition, path):
    if not edition:
        return (ROOT / path).read_text()
    return subprocess.check_output(["git", "-C", ROOT, "show", f"{edition}:{path}"], text=True)


def released_files(release, folder):
    return subprocess.check_output(
        ["git", "-C", ROOT, "ls-tree", "-r", "--name-only", release, f"{folder}/"], text=True
    ).split()


def add_target(app, name, sources, tested=None):
    """Writes a program, or the tests of one, and lists it in the manifest."""
    folder = app / ("Tests" if tested else "Sources") / name
    folder.mkdir(parents=True)
    for index, source in enumerate(sources):
        (folder / f"{name}{index}.swift").write_text(source)
    list_target(app, name, tested)


def list_target(app, name, tested=None):
    product = f'.product(name: "{"FingertipTesting" if tested else "UIKit"}", package: "fingertip")'
    target = f'.testTarget(name: "{name}", dependencies: ["{tested}", {product}])'
    with open(app / "Package.swift", "a") as manifest:
        print(
            "package.targets +=",
            f"[{target}]" if tested else f'[.executableTarget(name: "{name}", dependencies: [{product}])]',
            file=manifest,
        )


def add_example(app, release, folder, name):
    """Copies a released example with its folders, and uses the plugin if it did."""
    paths = released_files(release, folder)
    for path in paths:
        copy = app / "Sources" / name / path.removeprefix(f"{folder}/")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(read(release, path))
    if any("/iOS/" in path for path in paths):
        list_plugin_target(app, name)
    else:
        list_target(app, name)


def add_release(app, release):
    """Only the names of the modules under test change, since one package holds several editions of each."""
    add_example(app, release, "Examples/Hello/Sources/Hello", f"Hello{release}")
    card_tests = read(release, "Examples/Hello/Tests/HelloTests/CardTests.swift")
    add_target(
        app, f"Hello{release}Tests", [card_tests.replace("import Hello", f"import Hello{release}")], f"Hello{release}"
    )
    add_target(app, f"Spots{release}", tutorial_code(release))
    add_example(app, release, "Examples/Everyday", f"Everyday{release}")
    everyday_tests = (ROOT / "Tests/Released" / release / "EverydayTests.swift").read_text()
    add_target(app, f"Everyday{release}Tests", [everyday_tests], f"Everyday{release}")


def add_kiosk(app):
    for folder in ("Sources", "Tests"):
        shutil.copytree(ROOT / "Examples/Kiosk" / folder, app / folder, dirs_exist_ok=True)
    targets = re.search(r"targets: (\[.*\])", read("", "Examples/Kiosk/Package.swift"), flags=re.DOTALL)[1]
    with open(app / "Package.swift", "a") as manifest:
        print('package.defaultLocalization = "en"', f"package.targets += {targets}", sep="\n", file=manifest)


def list_plugin_target(app, name):
    target = re.search(r"\.executableTarget\(.*?\]\),", read("", "Examples/Hello/Package.swift"), flags=re.DOTALL)[0]
    with open(app / "Package.swift", "a") as manifest:
        print(f"package.targets += [{target.replace('Hello', name)}]", file=manifest)


def samples(page, edition=""):
    return re.findall(r"```swift\n(.*?)```", read(edition, page), flags=re.DOTALL)


def tutorial_code(edition):
    return ["\n".join(samples("docs/tutorial.md", edition)[1:])]


def build(folder):
    library, app = folder / "fingertip", folder / "Hello"
    shutil.copytree(ROOT, library, ignore=shutil.ignore_patterns(".*"))
    git = ["git", "-C", library, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Snapshot"], ["tag", "0.1.0"]):
        subprocess.check_call([*git, *command])
    shutil.copytree(library / "Examples/Hello", app)
    manifest = app / "Package.swift"
    # A version, not a branch: only then does SwiftPM refuse unsafe flags.
    text = re.sub(r"name: \"fingertip\", path: \S+\"", f'url: "file://{library}", from: "0.1.0"', manifest.read_text())
    # All the programs join one package, which spares building the library for each.
    tutorial_targets = re.search(r"targets: (.*)", samples("docs/tutorial.md")[0])[1]
    manifest.write_text(f"{text}package.targets += {tutorial_targets}\n")
    (app / "Sources/Spots").mkdir()
    (app / "Sources/Spots/Spots.swift").write_text(*tutorial_code(""))
    add_kiosk(app)
    shutil.copytree(ROOT / "Examples/Everyday", app / "Sources/Everyday")
    list_plugin_target(app, "Everyday")
    observing = app / "Sources/Observing"
    (observing / "iOS").mkdir(parents=True)
    (observing / "iOS/Sample.swift").write_text(samples("docs/porting.md")[1])
    (observing / "main.swift").write_text("")
    list_plugin_target(app, "Observing")
    media = app / "Sources/MediaManual"
    (media / "iOS").mkdir(parents=True)
    (media / "iOS/Samples.swift").write_text("".join(samples("docs/media.md")))
    (media / "main.swift").write_text("")
    list_plugin_target(app, "MediaManual")
    add_target(app, "MonkeyTests", samples("docs/testing.md"), "Hello")
    add_target(app, "Counter", samples("docs/kiosk.md")[1:])
    manual = ["".join(samples(f"docs/{page}.md")) for page in ("lists", "screens", "layout", "text", "debugging")]
    add_target(app, "Manual", [*manual, "@main enum Manual { static func main() {} }\n"])
    for name in ("Navigation", "Typography", "Scenes", "CYaml", "Toolkit", "Geometry", "Command"):
        add_target(app, name, ["import UIKit\nprint(UIColor.red)\n"])
    add_target(app, "BothImports", [BOTH_IMPORTS])
    for release in RELEASES:
        add_release(app, release)
    if IS_SWIFT_6_0:
        with open(manifest, "a") as file:
            oldest = f'package.targets where target.name.hasSuffix("{RELEASES[0]}")'
            print(f"for target in {oldest} {{ target.swiftSettings = [.swiftLanguageMode(.v5)] }}", file=file)
    subprocess.run([SWIFTPM, "build", "-Xswiftc", "-warnings-as-errors"], cwd=app, check=True)
    return app
