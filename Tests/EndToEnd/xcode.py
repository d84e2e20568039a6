"""Writes small Xcode projects, and runs them."""

import json
import os
import subprocess

from rig.build import ROOT
from support import FINGERTIP

EXAMPLE = ROOT / "Examples/Storyboard"
DELEGATE = """import UIKit
@main class Delegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()
    func application(_ app: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?)
        -> Bool {
        window?.rootViewController = UIViewController()
        window?.makeKeyAndVisible()
        BODY
        return true
    }
}
"""


def launching(body, imports=""):
    return imports + DELEGATE.replace("BODY", body)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def plist(value):
    if isinstance(value, dict):
        return (
            "{"
            + "".join(f"{json.dumps(key, ensure_ascii=False)} = {plist(item)};\n" for key, item in value.items())
            + "}"
        )
    return (
        "(" + ", ".join(map(plist, value)) + ")" if isinstance(value, list) else json.dumps(value, ensure_ascii=False)
    )


def project(folder, files, settings=None, app=None, root=None, objects=None):
    """An app with the folder App, and with a framework if there is a folder Kit."""
    write(folder, files)
    targets = {"App": "application"} | ({"Kit": "framework"} if (folder / "Kit").exists() else {})
    usual = {
        "GENERATE_INFOPLIST_FILE": "YES",
        "PRODUCT_BUNDLE_IDENTIFIER": "org.example.app",
        "TARGETED_DEVICE_FAMILY": "1,2",
    }
    all_objects = {
        "root": {"isa": "PBXProject", "mainGroup": "main", "targets": list(targets)} | (root or {}),
        "main": {"children": [f"{name} folder" for name in targets]},
        "list": {"buildConfigurations": ["debug"]},
        "debug": {"name": "Debug", "buildSettings": usual | (settings or {})},
        "uses": {"target": "Kit"},
    }
    for name, kind in targets.items():
        all_objects[f"{name} folder"] = {"isa": "PBXFileSystemSynchronizedRootGroup", "path": name}
        all_objects[name] = {
            "name": name,
            "productType": f"com.apple.product-type.{kind}",
            "fileSystemSynchronizedGroups": [f"{name} folder"],
        }
    all_objects["App"] |= {"buildConfigurationList": "list", "dependencies": ["uses"]} | (app or {})
    write(
        folder,
        {"App.xcodeproj/project.pbxproj": plist({"rootObject": "root", "objects": all_objects | (objects or {})})},
    )
    return folder


def variables(home):
    """All runs share one build of the library."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_CACHE_HOME": str(ROOT / ".build/run-cache")}


def run(folder, *options, env=None, command=FINGERTIP):
    """Runs a project with no compositor, and with a home beside it."""
    all_variables = variables(folder.parent / "home") | (env or {})
    arguments = [command, "run", folder, "--headless", *options]
    return subprocess.run(arguments, env=all_variables, capture_output=True, text=True, timeout=900)


def printed(folder, *options, **more):
    result = run(folder, *options, **more)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


def taps(path, size, *places):
    lines = [f"{index + 1} down 0 {x} {y}\n{index + 1.05} up 0\n" for index, (x, y) in enumerate(places)]
    path.write_text(f"fingertip 1\nsize {size[0]} {size[1]}\n{''.join(lines)}")
    return path
