"""`fingertip run`: from an Xcode project or a Swift package to an app."""

import shutil
import subprocess

import pytest

from rig.build import ROOT
from rig.compositor import line, until
from rig.picture import Picture
from support import BLACK, FINGERTIP, RED, assert_fails, sees
from xcode import EXAMPLE, launching, printed, project, run, taps, variables, write

INDIGO, PAINT_RED = (88, 86, 214), (255, 59, 48)


@pytest.fixture(scope="module", autouse=True)
def library(tmp_path_factory):
    """The first run builds the library, and says so."""
    folder = project(tmp_path_factory.mktemp("first") / "App", {"App/A.swift": launching("")})
    assert run(folder).returncode == 0
    assert run(folder).stderr == ""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "My 'App' $HOME"


@pytest.fixture
def example(folder):
    return shutil.copytree(EXAMPLE, folder)


def state(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_the_example_is_painted_in_and_its_project_is_left_alone(example, tmp_path):
    before = state(example)
    outputs = [
        "--screenshot",
        tmp_path / "end.png",
        "--video",
        tmp_path / "all.gif",
        "--record",
        tmp_path / "again.trace",
    ]
    result = run(example, "--replay", EXAMPLE / "paint.trace", *outputs)
    assert (result.returncode, result.stderr) == (0, "")
    assert Picture.open(tmp_path / "end.png").count(PAINT_RED) > 3000
    assert (tmp_path / "all.gif").read_bytes().startswith(b"GIF89a")
    assert " down " in (tmp_path / "again.trace").read_text()
    assert state(example) == before


def test_two_fingers_use_the_example_under_weston(weston, example, tmp_path):
    assert run(example).returncode == 0
    weston.launch([FINGERTIP, "run", example / "Storyboard.xcodeproj"], variables(tmp_path))
    weston.tap(600, 160)
    sees(weston, {(600, 700): (255, 255, 255), (5, 700): (255, 255, 255)})
    until(lambda: weston.tap(5, 400) or weston.shot().count(INDIGO) > 3000, "the end of the push")
    weston.drag([line((300, 300), (400, 300)), line((800, 300), (900, 400))], lift=False)
    sees(weston, {(440, 300): INDIGO, (940, 400): INDIGO})


def test_a_storyboard_is_shown_in_the_users_language(example, tmp_path):
    (example / "Storyboard/Title.swift").write_text(
        "import UIKit\nextension AppDelegate { func applicationDidBecomeActive(_ app: UIApplication) {"
        " print(app.delegate?.window??.rootViewController?.children[0].navigationItem.title ?? 0) } }"
    )
    assert printed(example) == ["Touches"]
    assert printed(example, env={"LANG": "de_AT.UTF-8"}) == ["Berührungen"]


def test_a_scene_manifest_gives_the_delegate_its_storyboard(example):
    manifest = """{ UIApplicationSceneManifest = { UISceneConfigurations = { UIWindowSceneSessionRoleApplication = (
        { UISceneDelegateClassName = "$(PRODUCT_MODULE_NAME).Second"; UISceneStoryboardFile = Main; }); }; }; }"""
    source = """import UIKit
        class First: UIResponder, UIWindowSceneDelegate {}
        class Second: UIResponder, UIWindowSceneDelegate {
            var window: UIWindow?
            func scene(_: UIScene, willConnectTo: UISceneSession, options: UIScene.ConnectionOptions) {
                print(type(of: window!.rootViewController!), window!.isKeyWindow)
            }
            func sceneDidBecomeActive(_: UIScene) { print(window!.isKeyWindow) }
        }"""
    write(example, {"Info.plist": manifest, "Storyboard/Scenes.swift": source})
    file = example / "Storyboard.xcodeproj/project.pbxproj"
    file.write_text(file.read_text().replace("MARKETING_VERSION", "INFOPLIST_FILE = Info.plist; MARKETING_VERSION"))
    assert printed(example) == ["UINavigationController false", "true"]


def test_an_app_for_iphone_is_scaled_onto_a_canvas_and_takes_touches_there(folder, tmp_path):
    body = """
        let button = UIButton(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
        button.backgroundColor = .red
        button.addAction(UIAction { _ in print("tapped") }, for: .touchUpInside)
        window?.backgroundColor = .white
        window?.rootViewController?.view.addSubview(button)
        print(UIScreen.main.bounds.size.width, UIScreen.main.scale, UIDevice.current.userInterfaceIdiom)"""
    settings = {"TARGETED_DEVICE_FAMILY": "1", "INFOPLIST_KEY_UILaunchScreen_Generation": "YES"}
    project(folder, {"App/A.swift": launching(body)}, settings)
    trace = taps(tmp_path / "taps.trace", (1000, 1334), (100, 50), (315, 190), (335, 190))
    assert printed(folder, "--replay", trace, "--screenshot", tmp_path / "out.png") == ["375.0 2.0 phone", "tapped"]
    picture = Picture.open(tmp_path / "out.png")
    assert picture.size == (1000, 1334)
    assert [picture.at(x, 100) for x in (124, 125, 324, 875)] == [BLACK, RED, RED, BLACK]


def test_resources_are_found_as_on_ios(folder):
    shutil.copytree(ROOT / "Tests/EndToEnd/resources", folder / "App")
    shutil.copy(subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Serif"], text=True), folder / "own.ttf")
    # The same length of name keeps the file whole.
    font = (folder / "own.ttf").read_bytes()
    for encoding in ("ascii", "utf-16-be"):
        font = font.replace("DejaVu".encode(encoding), "Brewed".encode(encoding))
    (folder / "App/own.ttf").write_bytes(font)
    body = """
        let dark = UITraitCollection(userInterfaceStyle: .dark)
        let names = ["PDFBox", "SVGBox", "DayNight", "dot.gif", "tablet", "profiled"]
        for image in names.map({ UIImage(named: $0)! }) + [UIImage(named: "DayNight", in: nil, compatibleWith: dark)!] {
            print(Int(image.size.width), Int(image.size.height), UIColor(cgColor: image.cgImage!.color(x: 3, y: 3)))
        }
        print(UIColor.brand, UIColor(named: "Brand")!.resolvedColor(with: dark), UIColor(resource: .wide))
        print(String(localized: "Pay now"), Bundle.main.localizedString(forKey: "basket", value: nil, table: nil))
        print([1, 3].map { String.localizedStringWithFormat(NSLocalizedString("cups", comment: ""), $0) })
        print(Bundle.main.bundleIdentifier!, UIImage(named: "gone") == UIImage(named: "gone"))
        let fonts = ["BrewedSerif", "DejaVuSerif", "DejaVuSans"].map { UIFont(name: $0, size: 40)! }
        let widths = fonts.map { "Illinois".size(withAttributes: [.font: $0]).width }
        print(fonts[0].familyName, widths[0] == widths[1], widths[0] == widths[2])"""
    result = run(project(folder, {"App/A.swift": launching(body)}), env={"LANGUAGE": "de"})
    red, blue = "rgba(255, 0, 0, 1.0)", "rgba(0, 0, 255, 1.0)"
    assert result.stdout.splitlines() == [
        *[f"24 16 {red}"] * 2,
        *[f"8 8 {red}"] * 3,
        *[f"8 8 {blue}"] * 2,
        "rgba(32, 96, 192, 1.0) rgba(255, 128, 0, 1.0) rgba(219, 94, 32, 1.0)",
        "Jetzt zahlen Korb",
        '["1 Tasse", "3 Tassen"]',
        "org.example.app true",
        "Brewed Serif true false",
    ], result.stderr
    assert result.stderr == "App: the app has no image named 'gone'\n"


def test_a_statically_linked_app_keeps_a_list_in_its_defaults(folder):
    body = """print(UserDefaults.standard.array(forKey: "best") as? [Int] ?? [])
        UserDefaults.standard.set([3, 1], forKey: "best")"""
    project(folder, {"App/A.swift": launching(body)})
    assert [printed(folder), printed(folder)] == [["[]"], ["[3, 1]"]]


def test_a_framework_c_files_and_old_swift_are_built(folder):
    files = {
        "Kit/Kit.swift": 'import UIKit\npublic class Dial: UIView { @objc public func turn() { print("turned") } }',
        "App/C/sum.h": "#import <Foundation/Foundation.h>\nint32_t sum(int32_t a);",
        "App/C/sum.c": '#include "sum.h"\nint32_t sum(int32_t a) { return a + STEP; }',
        "App/Bridge.h": '#import "sum.h"',
        "App/A.swift": launching(
            """let state: UIControlState = .normal
            window?.bringSubview(toFront: UIView())
            Dial().perform(#selector(Dial.turn))
            #if PANEL
            print(sum(40), state.rawValue)
            #endif""",
            "import Kit\n",
        ),
    }
    settings = {
        "SWIFT_OBJC_BRIDGING_HEADER": "App/Bridge.h",
        "GCC_PREPROCESSOR_DEFINITIONS": ["STEP=2"],
        "SWIFT_VERSION": "4.0",
        "SWIFT_ACTIVE_COMPILATION_CONDITIONS": "PANEL",
    }
    assert printed(project(folder, files, settings)) == ["turned", "42 0"]


def test_a_package_comes_from_swiftpm_or_from_a_local_copy(folder, tmp_path):
    package = tmp_path / "Snap"
    manifest = """// swift-tools-version: 5.9
        import PackageDescription
        let package = Package(name: "Snap", products: [.library(name: "Snap", targets: ["Snap"])], targets: [
            .target(name: "Snap", dependencies: ["CSnap"], resources: [.process("word.txt")]),
            .target(name: "CSnap")])"""
    source = """import CSnap\nimport UIKit
        public class Snap: UIView { @objc public var word: String {
            (try! String(contentsOf: Bundle.module.url(forResource: "word", withExtension: "txt")!))
                + " \\(seven())" } }"""
    files = {"Package.swift": manifest, "Sources/Snap/Snap.swift": source, "Sources/Snap/word.txt": "released"}
    write(
        package,
        files | {"Sources/CSnap/c.c": "int seven(void) { return 7; }", "Sources/CSnap/include/c.h": "int seven(void);"},
    )
    git = ["git", "-C", package, "-c", "user.name=Test", "-c", "user.email=test@localhost"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "First"], ["tag", "1.2.0"]):
        subprocess.check_call(git + step)
    write(package, {"Sources/Snap/word.txt": "local"})

    requirement = {"kind": "upToNextMajorVersion", "minimumVersion": "1.0.0"}
    objects = {
        "snap": {"repositoryURL": f"file://{package}", "requirement": requirement},
        "use": {"productName": "Snap"},
    }
    app = {"App/A.swift": launching("print(Snap().word)", "import Snap\n")}
    project(
        folder, app, app={"packageProductDependencies": ["use"]}, root={"packageReferences": ["snap"]}, objects=objects
    )
    assert printed(folder, "--package", f"snap={package}") == ["local 7"]
    assert printed(folder) == ["released 7"]
    assert_fails(run(folder, "--package", f"Snap={tmp_path}"), 1, "no Package.swift")


def test_a_swift_package_runs_too(tmp_path):
    folder = ROOT / "Examples/Hello"
    before = state(folder)
    printed(folder, "--size", "400x300", "--screenshot", tmp_path / "out.png")
    assert Picture.open(tmp_path / "out.png").at(180, 180) == (255, 128, 0)
    assert state(folder) == before


def test_scripts_are_not_run_and_an_unused_framework_does_no_harm(folder):
    script = {"isa": "PBXShellScriptBuildPhase", "name": "Lint", "shellScript": f"touch '{folder.parent}/ran'"}
    project(
        folder,
        {"App/A.swift": launching("", "import MapKit\n")},
        app={"buildPhases": ["lint"]},
        objects={"lint": script},
    )
    result = run(folder)
    assert result.returncode == 0
    assert "the script phase 'Lint' of App is not run" in result.stderr
    assert "A.swift:1: warning: Fingertip has no MapKit" in result.stderr
    assert not (folder.parent / "ran").exists()


def test_all_that_is_lacking_comes_in_one_list(example):
    files = {
        "Storyboard/A.swift": "import MapKit\nimport UIKit\nvar map: MKMapView?\nfunc f() { UILabel().glow() }",
        "Storyboard/B.swift": "import WebKit\nfunc g() { _ = WKWebView() }",
        "Storyboard/Web.xib": '<document><objects>\n<wkWebView><rect key="frame"/></wkWebView></objects></document>',
    }
    write(example, files)
    result = run(example)
    assert result.returncode == 1
    assert [row.split() for row in result.stderr.splitlines() if row.startswith("  ")] == [
        ["MapKit", "Storyboard/A.swift:1"],
        ["WebKit", "Storyboard/B.swift:1"],
        ["MKMapView", "Storyboard/A.swift:3"],
        ["WKWebView", "Storyboard/B.swift:2"],
        ["UILabel.glow", "Storyboard/A.swift:4"],
        ["wkWebView", "Storyboard/Web.xib:2"],
    ]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("App/Old.m", "", ["Old.m", "Objective-C"]),
        ("App/New.swift", "\nimport SwiftUI", ["New.swift:2", "SwiftUI"]),
        ("App/Main.storyboard", "<document>\n<<<<<<< HEAD\n", ["Main.storyboard:2", "conflict"]),
        ("App.xcodeproj/project.pbxproj", "{\nobjects = { a = b", ["project.pbxproj:2", "cut short"]),
    ],
)
def test_what_cannot_be_built_gets_one_line(folder, name, text, words):
    write(project(folder, {"App/A.swift": launching("")}), {name: text})
    assert_fails(run(folder), 1, *words)


def test_an_app_with_no_window_says_so(folder):
    source = "import UIKit\n@main class Delegate: UIResponder, UIApplicationDelegate {}"
    assert "no window" in run(project(folder, {"App/A.swift": source})).stderr


def test_watch_starts_the_app_again_at_each_save_and_outlasts_a_mistake(folder, tmp_path):
    def save(body):
        write(folder, {"App/A.swift": launching(body)})

    project(folder, {"App/A.swift": launching('print("first")')})
    with open(tmp_path / "log", "w") as log:
        watcher = subprocess.Popen(
            [FINGERTIP, "run", folder, "--headless", "--watch"], env=variables(tmp_path), stdout=log, stderr=log
        )
    try:
        for word, body in [("first", "nonsense()"), ("nonsense", 'print("second")'), ("second", "")]:
            until(lambda word=word: word in (tmp_path / "log").read_text(), word, seconds=60)
            save(body)
    finally:
        watcher.terminate()
    assert watcher.wait(10) == 0


def test_an_install_builds_its_own_library(example, tmp_path):
    subprocess.check_call([ROOT / "scripts/install", "--prefix", tmp_path / "prefix"])
    before = state(tmp_path / "prefix")
    result = run(
        example,
        "--screenshot",
        tmp_path / "out.png",
        command=tmp_path / "prefix/bin/fingertip",
        env={"FINGERTIP_LIBRARY": "debug"},
    )
    assert result.returncode == 0, result.stderr
    assert "100%" in result.stderr
    assert Picture.open(tmp_path / "out.png").count(INDIGO) > 300
    assert state(tmp_path / "prefix") == before
