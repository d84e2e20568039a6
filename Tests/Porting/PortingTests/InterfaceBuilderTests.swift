import FingertipDescription
import FingertipTestSupport
import FingertipTesting
import Foundation
import Testing

@testable import FingertipBuild
@testable import FingertipInterfaceBuilder

@Suite struct InterfaceBuilderTests {
    static let example = repository.appending(path: "Examples/Storyboard/Storyboard/Base.lproj/Main.storyboard")

    let compiler: InterfaceCompiler

    init() throws {
        let json = """
            {"classes": [{"name": "Cart", "archivedName": "Cart", "lineage": ["Cart", "Base", "UIViewController"]}],
             "members": {"Base": {"properties": ["total"], "actions": ["pay:"]}}, "extensions": [], "imports": []}
            """
        compiler = InterfaceCompiler(
            module: "App", declarations: try JSONDecoder().decode(Declarations.self, from: Data(json.utf8)))
    }

    func translate(_ text: String, as name: String = "Main.storyboard") throws(Diagnostic) -> (
        code: String, warnings: [Diagnostic]
    ) {
        try compiler.translate(Data(text.utf8), from: URL(filePath: "/\(name)"), as: "File")
    }

    func scene(_ inside: String) -> String {
        """
        <document><scenes><scene><objects><viewController id="cart" customClass="Cart" sceneMemberID="viewController">
        \(inside)
        </viewController></objects></scene></scenes></document>
        """
    }

    @Test func anUnknownElementWarnsOnceAndGetsAPlaceholder() throws {
        let (code, warnings) = try translate(
            scene(#"<view key="view"><subviews><mapView mapType="x"/>\#n<mapView/></subviews></view>"#))
        #expect(
            warnings.map(\.description) == [
                "/Main.storyboard:2: warning: <mapView> is not supported, so a placeholder stands in"
            ])
        #expect(code.components(separatedBy: "nib.placeholder(").count == 3)
    }

    @Test(arguments: [
        (
            #"<connections><outlet property="sum" destination="cart"/><outlet property="total" destination="cart"/></connections>"#,
            "the outlet 'sum' in the scene 'Cart' names no @IBOutlet of Cart"
        ),
        (
            #"<connections><action selector="buy:" destination="cart"/><action selector="pay:" destination="cart"/></connections>"#,
            "the action 'buy:' in the scene 'Cart'"
        ),
        (#"<connections><outlet property="total" destination="gone"/></connections>"#, "leads to no object"),
        (#"<connections><segue kind="show" destination="gone"/></connections>"#, "leads to no scene"),
        (#"<view key="view" customClass="Gone"/>"#, "the app has no class Gone"),
        (#"<view key="view" glow="YES"/>"#, "'glow' of <view> is not supported"),
        (#"<view key="view" alpha="nan"/>"#, "this value of 'alpha'"),
        (
            #"<view key="view"><constraints><constraint firstAttribute="width" multiplier="1:0"/></constraints></view>"#,
            "a constraint in the scene 'Cart'"
        ),
    ])
    func aMistakeGivesOneWarningAtItsLine(inside: String, words: String) throws {
        let warnings = try translate(scene(inside)).warnings
        #expect(warnings.map(\.line) == [2])
        #expect(warnings.first?.message.contains(words) == true)
    }

    @Test(
        arguments: [
            ("<document>\n<scenes>\n<sce", 3, "cut short"), ("<document>\n<scenes>\n", 2, "cut short"),
            ("", 1, "cut short"), ("<archive/>", 1, "Xcode 4"),
            ("<document>\n" + String(repeating: "<view>", count: 100_000), 2, "nests deeper"),
            ("<!DOCTYPE a [\n<!ENTITY a 'b'>]><document/>", 2, "entity"),
            (
                #"<document>\#n<navigationController id="a"><connections><segue kind="relationship" destination="a"/></connections></navigationController></document>"#,
                2, "inside itself"
            ),
        ] as [(String, Int, String)])
    func aDamagedFileIsRefusedAtItsLine(text: String, line: Int, cause: String) {
        let error = thrown(Diagnostic.self) { _ = try translate(text) }
        #expect(error?.line == line)
        #expect(error?.message.contains(cause) == true)
    }

    @Test func anyDamageGivesCodeOrAnErrorWithALine() throws {
        let data = try Data(contentsOf: Self.example)
        var random = SeededRandom(seed: 2)
        var outcomes: Set<Bool> = []
        for _ in 0..<60 {
            let damaged = data.damaged(using: &random, words: ["<", "\"", "&", "<![CDATA[", "\0", "1e999"])
            let error = thrown(Diagnostic.self) { _ = try compiler.translate(damaged, from: Self.example, as: "File") }
            #expect(error == nil || error?.line != nil)
            outcomes.insert(error == nil)
        }
        #expect(outcomes == [true, false])
    }

    /// One run of the compiler checks every property of every kind, and files whose values and elements are all wrong.
    @Test func whateverAFileHoldsItsCodeCompiles() throws {
        let everything = try translate(Self.everything(), as: "All.xib")
        #expect(everything.warnings == [])
        var sources = ["All.swift": everything.code]
        var random = SeededRandom(seed: 3)
        let tests = repository.appending(path: "Tests/Products/UIKitSourceTests/iOS/Storyboards/Objects.storyboard")
        for index in 0..<8 {
            let text = Self.scrambled(
                try Element.parse(Data(contentsOf: index % 2 == 0 ? Self.example : tests), from: tests), using: &random)
            sources["Wrong\(index).swift"] = try compiler.translate(Data(text.utf8), from: tests, as: "Wrong\(index)")
                .code
        }
        let folder = try Folder(sources)
        let products = Bundle.main.bundleURL
        let maps = ProjectFiles.entries(of: products).filter { $0.stem.hasPrefix("CFingertip") }.map {
            $0.appending(path: "module.modulemap")
        }
        let flags =
            try Library.headerFlags(source: repository, maps: maps) + ["-I", products.appending(path: "Modules").path]
        let cache = ["-module-cache-path", products.appending(path: "TestModuleCache").path]
        let outcome = try Tool.run(
            ["swiftc", "-typecheck", "-wmo", "-diagnostic-style=llvm"] + flags + cache
                + sources.keys.map { folder[$0].path })
        #expect(outcome.succeeded, "\(outcome.output)")
    }

    private static func everything() -> String {
        func samples(_ name: String, _ form: FingertipInterfaceBuilder.Property.Form) -> [(
            attribute: String, child: String
        )] {
            switch form {
            case .flag: [("\(name)=\"YES\"", "")]
            case .number, .integer, .text, .name, .image: [("\(name)=\"1\"", "")]
            case .cases(let names): names.keys.map { ("\(name)=\"\($0)\"", "") }
            case .options(let names):
                [("", "<mask key=\"\(name)\" \(names.keys.map { "\($0)=\"YES\"" }.joined(separator: " "))/>")]
            case .geometry(let elements): elements.map { ("", "<\($0) key=\"\(name)\"/>") }
            case .color, .font, .attributedText, .textAttributes: [("", "<value key=\"\(name)\" white=\"1\"/>")]
            }
        }
        func elements(_ tag: String, _ kind: Kind, key: String = "") -> [String] {
            let inherited = kind.parent.flatMap { Kind.all[$0]?.properties } ?? [:]
            return kind.properties.filter { inherited[$0.key] == nil }.flatMap { samples($0.key, $0.value.form) }.map {
                "<\(tag) \(key) \($0.attribute)>\($0.child)</\(tag)>"
            }
        }
        let parts = [
            ("textField", Kind.textInputTraits, "textInputTraits"), ("textView", .textInputTraits, "textInputTraits"),
            ("view", .accessibility, "accessibilityConfiguration"),
            ("button", .buttonConfiguration, "configuration"),
            ("navigationBar", .navigationBarAppearance, "standardAppearance"),
            ("tabBar", .barAppearance, "standardAppearance"),
        ]
        let objects =
            Kind.all.flatMap { elements($0.key, $0.value) + ["<\($0.key)/>"] }
            + parts.flatMap { owner, kind, key in
                elements("part", kind, key: "key=\"\(key)\"").map { "<\(owner)>\($0)</\(owner)>" }
            }
        return "<document><objects>\(objects.joined(separator: "\n"))</objects></document>"
    }

    /// The XML of a tree in which some values, keys and names have been changed for ones that do not belong there.
    private static func scrambled(_ element: Element, using random: inout SeededRandom) -> String {
        let values = [
            "&quot;); fatalError(); (&quot;", "\\(x)", "&#10;", "", "-1e300", "99999999999999999999", "YES", "view",
            "frame", "contentView", "safeArea",
        ]
        let name =
            element.parent != nil && random.chance(0.04)
            ? random.pick(Kind.all.keys.sorted() + ["nil", "color", "size", "other"]) : element.name
        let attributes = element.attributes.sorted(by: <).map { key, value in
            " \(key)=\"\(random.chance(0.1) ? random.pick(values) : value.replacing("\"", with: "&quot;"))\""
        }
        return
            "<\(name)\(attributes.joined())>\(element.children.map { scrambled($0, using: &random) }.joined())</\(name)>"
    }
}
