"""That the comparer of APIs passes additions and catches breaks, shown on a small module."""

import subprocess

import pytest

from public_api import breaks, read_graphs

RELEASED = """
public enum Phase { case began, ended }
public protocol Delegate { func did(_ count: Int) }
public struct Size: Equatable {
    public let width: Double
    public func scaled(by factor: Double, then: (Int, Int) -> Void) -> Size { self }
}
open class View {
    public init() {}
    public var tag: Int { 0 }
    public var name = ""
    public static func make() {}
    open var isHidden: Bool { false }
    open func draw(in size: Size) {}
}
open class Label: View { open override func draw(in size: Size) {} }
"""
ADDITIONS = {
    "a defaulted argument": ("by factor: Double,", "by factor: Double, about: [Int: Int] = [:],"),
    "a new default": ("by factor: Double", "by factor: Double = 1"),
    "a setter": ("public var tag: Int { 0 }", "public var tag = 0"),
    "let becomes var": ("public let width", "public var width"),
    "a requirement with a default": (
        "(_ count: Int) }",
        "(_ count: Int); func will() }\nextension Delegate { public func will() {} }",
    ),
    "an override that is dropped": ("open override func draw(in size: Size) {}", ""),
    "static becomes open": ("public static func make", "open class func make"),
    "a conformance": ("Size: Equatable", "Size: Hashable"),
}
BREAKS = {
    "a new case": ("began, ended", "began, moved, ended"),
    "a new requirement": ("(_ count: Int) }", "(_ count: Int); func will() }"),
    "a required argument": ("by factor: Double,", "by factor: Double, about: Int,"),
    "another type": ("width: Double", "width: Float"),
    "a lost setter": ("public var name", "public let name"),
    "a lost conformance": ("Size: Equatable", "Size"),
    "no longer open": ("open var isHidden", "public var isHidden"),
    "a defaulted argument that no override has": ("in size: Size)", "in size: Size, alpha: Double = 1)"),
    "a setter that no override has": ("open var isHidden: Bool { false }", "open var isHidden = false"),
    "a required initializer": ("public init() {}", "public init() {}\npublic required init(tag: Int) {}"),
    "throws": ("Void) -> Size", "Void) throws -> Size"),
}


def api(source, folder):
    (folder / "Kit.swift").write_text(source)
    flags = ["-emit-module", "-module-name", "Kit", "-emit-symbol-graph", "-emit-symbol-graph-dir", folder]
    subprocess.check_call(["swiftc", folder / "Kit.swift", *flags], cwd=folder)
    return read_graphs(folder.glob("*.symbols.json"), folder)


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    return api(RELEASED, tmp_path_factory.mktemp("released"))


@pytest.mark.parametrize("change", ADDITIONS | BREAKS)
def test_change(released, tmp_path, change):
    old, new = (ADDITIONS | BREAKS)[change]
    assert old in RELEASED
    found = list(breaks(released, api(RELEASED.replace(old, new), tmp_path)))
    assert bool(found) == (change in BREAKS), found
