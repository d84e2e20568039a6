import FingertipTestSupport
import FingertipTesting
import Testing
import UIKit

@testable import FingertipToolkit

@MainActor final class ResourceTests {
    private let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    private var bundle: Bundle { Bundle(url: folder)! }

    deinit { try? FileManager.default.removeItem(at: folder) }

    private func write(_ data: Data?, to path: String) throws {
        let file = folder.appendingPathComponent(path)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try #require(data).write(to: file)
    }

    private func png(side: CGFloat) -> Data? { UIImage.drawn(side, side) { _ in }.pngData() }

    @Test func namedColoursComeInEachFormThatXcodeWrites() throws {
        let forms = [
            "Hex":
                #"{"color-space": "srgb", "components": {"red": "0xFF", "green": "0x00", "blue": "0x00", "alpha": "1.000"}}"#,
            "Linear":
                #"{"color-space": "extended-linear-srgb", "components": {"red": 1.0, "green": 0.0, "blue": 0.0}}"#,
            "System": #"{"platform": "ios", "reference": "systemMintColor"}"#,
        ]
        for (name, color) in forms {
            try write(
                Data(#"{"colors": [{"idiom": "universal", "color": \#(color)}]}"#.utf8),
                to: "Assets.xcassets/\(name).colorset/Contents.json")
        }

        func color(_ name: String) -> CGColor? {
            UIColor(named: name, in: bundle, compatibleWith: UITraitCollection(userInterfaceStyle: .light))?.cgColor
        }
        #expect(color("Hex")?.isNear(.red) == true)
        #expect(color("Linear")?.isNear(.red) == true)
        #expect(color("System")?.isNear(UIColor(rgb: 0x00c7be)) == true)
        #expect(UIColor(named: "None") == nil)
    }

    @Test func aLooseFileIsFoundAtItsScale() throws {
        try write(UIImage.solid(.red, 20, 20).pngData(), to: "Dot@2x.png")
        #expect(UIImage(named: "Dot", in: bundle, with: nil)?.size == CGSize(width: 10, height: 10))
        #expect(UIImage(named: "Dot", in: bundle, compatibleWith: nil)?.scale == 2)
        #expect(UIImage.animatedImageNamed("None", duration: 1) == nil)
    }

    @Test(arguments: [(1.0, 1.0), (1.5, 2), (2, 2), (3, 3), (4, 3)])
    func theScaleSuitsTheScreenAndTheFileIsReadOnce(screenScale: CGFloat, imageScale: CGFloat) throws {
        for (name, side) in [("cat.png", 10.0), ("cat@2x.png", 20), ("cat@3x.png", 30)] {
            try write(png(side: side), to: name)
        }
        let screen = TestScreen(scale: screenScale)
        let image = try #require(UIImage(named: "cat", in: bundle))
        #expect(image.scale == imageScale)
        #expect(image.size == CGSize(width: 10, height: 10))
        #expect(UIImage(named: "cat", in: bundle)?.cgImage === image.cgImage)
        #expect(UIImage(named: "cat.png", in: bundle)?.scale == imageScale)
        withExtendedLifetime(screen) {}
    }

    @Test(arguments: [String.Encoding.utf8, .utf16])
    func anAssetCatalogueGivesFileScaleIntentAndCaps(encoding: String.Encoding) throws {
        let contents = """
            {"images": [{"idiom": "universal", "scale": "1x"},
              {"filename": "night.png", "scale": "2x", "appearances": [{"appearance": "luminosity", "value": "dark"}]},
              {"filename": "day.png", "scale": "2x", "resizing": {"center": {"mode": "stretch"}, "cap-insets": {"left": 6}}}],
             "properties": {"template-rendering-intent": "template"}}
            """
        try write(contents.data(using: encoding), to: "Assets.xcassets/Menu/Drinks/tea.imageset/Contents.json")
        try write(png(side: 40), to: "Assets.xcassets/Menu/Drinks/tea.imageset/day.png")
        try write(png(side: 80), to: "Assets.xcassets/Menu/Drinks/tea.imageset/night.png")
        try write(
            Data(#"{"properties": {"provides-namespace": true}}"#.utf8), to: "Assets.xcassets/Menu/Drinks/Contents.json"
        )
        let image = try #require(UIImage(named: "Drinks/tea", in: bundle))
        #expect(image.size.width == 20)
        #expect(image.renderingMode == .alwaysTemplate)
        #expect(image.capInsets.left == 3)
        #expect(UIImage(named: "tea", in: bundle) == nil)
    }

    @Test(arguments: [(String.Encoding.utf8, ""), (.utf8, "\u{feff}"), (.utf16, "")])
    func eachTextComesFromTheBestLanguageThatHasIt(encoding: String.Encoding, mark: String) throws {
        let tables = [
            "pt-br": #""tea" = "chá";"#,
            "pt": "/* note */\r\n\"tea\" = \"no\";\r\n\r\n\"milk\"=\"leite \\\"1\\\"\"; // more\r\n",
            "en": #""milk" = "no"; "sugar" = "Sugar";"#, "de": #""cup" = "no";"#,
        ]
        for (language, text) in tables {
            try write((mark + text).data(using: encoding), to: "\(language).lproj/Localizable.strings")
        }
        #expect(
            StringTables.table("Localizable", in: bundle, for: ["pt-BR"]) == [
                "tea": "chá", "milk": "leite \"1\"", "sugar": "Sugar",
            ])
        #expect(NSLocalizedString("sugar", bundle: bundle, comment: "") == "Sugar")
        #expect(NSLocalizedString("spoon", bundle: bundle, value: "Spoon", comment: "") == "Spoon")
    }

    @Test func anImageViewAndAColourFollowTheAppearance() throws {
        let dark = #""appearances": [{"appearance": "luminosity", "value": "dark"}]"#
        try write(
            Data(#"{"images": [{"filename": "a.png"}, {"filename": "b.png", \#(dark)}]}"#.utf8),
            to: "A.xcassets/sky.imageset/Contents.json")
        for (name, color) in [("a", UIColor.red), ("b", .blue)] {
            let image = UIImage.drawn(10, 10) { _ in
                color.setFill()
                UIRectFill(rect(0, 0, 10, 10))
            }
            try write(image.pngData(), to: "A.xcassets/sky.imageset/\(name).png")
        }
        let colors =
            #"{"colors": [{"color": {"components": {"white": "1.000", "alpha": "1"}}}, {\#(dark), "color": {"components": {"red": "0x00", "green": "255", "blue": 0}}}]}"#
        try write(Data(colors.utf8), to: "A.xcassets/Brand.colorset/Contents.json")

        let screen = TestScreen()
        screen.root.addSubview(UIImageView(image: UIImage(named: "sky", in: bundle)))
        screen.root.backgroundColor = UIColor(named: "Brand", in: bundle, compatibleWith: nil)
        #expect([5, 50].map { screen.color(at: point($0, 5)) } == [.red, .white])
        screen.userInterfaceStyle = .dark
        #expect([5, 50].map { screen.color(at: point($0, 5)) } == [.blue, .green])
    }

    @Test func aDataSetGivesItsBytes() throws {
        try write(
            Data(#"{"data": [{"filename": "x.json", "idiom": "universal"}]}"#.utf8),
            to: "A.xcassets/menu.dataset/Contents.json")
        try write(Data([1, 2]), to: "A.xcassets/menu.dataset/x.json")
        #expect(NSDataAsset(name: "menu", bundle: bundle)?.data == Data([1, 2]))
        #expect(NSDataAsset(name: "none", bundle: bundle) == nil)
    }

    @Test(arguments: [
        ("ru", [1, 3, 11, 21], "one few many one"), ("pl", [1, 22, 21, 0], "one few many many"),
        ("fr", [0, 1, 2, 21], "one one other other"), ("ar", [2, 10, 11, 100], "two few many other"),
        ("ja", [1], "other"),
    ])
    func aCatalogueOfStringsChoosesThePluralForm(language: String, counts: [Int], forms: String) throws {
        let cases = ["one", "two", "few", "many", "other"].map { #""\#($0)": {"stringUnit": {"value": "\#($0)"}}"# }
        let text =
            #"{"strings": {"%lld cups": {"localizations": {"\#(language)": {"variations": {"plural": {\#(cases.joined(separator: ","))}}}}}}}"#
        try write(Data(text.utf8), to: "Localizable.xcstrings")
        let format = try #require(StringTables.table("Localizable", in: bundle, for: [language])["%lld cups"])
        #expect(counts.map { String.localizedStringWithFormat(format, $0) }.joined(separator: " ") == forms)
    }

    @Test func interpolatedValuesFillASubstitution() throws {
        let text = """
            {"sourceLanguage": "en", "strings": {"%@ has %lld cups": {"localizations": {"en": {
              "stringUnit": {"value": "%#@cups@ for %1$@, 100%%"},
              "substitutions": {"cups": {"argNum": 2, "formatSpecifier": "lld", "variations": {"plural": {
                "zero": {"stringUnit": {"value": "Nothing"}}, "one": {"stringUnit": {"value": "A cup"}},
                "other": {"stringUnit": {"value": "%arg cups"}}}}}}}}}}}
            """
        try write(Data(text.utf8), to: "Localizable.xcstrings")
        let texts = [0, 1, 7].map { String(localized: "\("%d") has \($0) cups", bundle: bundle) }
        #expect(texts == ["Nothing for %d, 100%", "A cup for %d, 100%", "7 cups for %d, 100%"])
        #expect(String(localized: "50% of \(3)", bundle: bundle) == "50% of 3")
        #expect(String(localized: "greeting", defaultValue: "50%", bundle: bundle) == "50%")
    }

    @Test func aDamagedPictureIsNilOrAPicture() throws {
        let samples = URL(filePath: #filePath).appending(path: "../../../EndToEnd/resources").standardized
        var random = SeededRandom(seed: 1)
        for name in ["dot.gif", "profiled.png"] {
            let whole = try Data(contentsOf: samples.appending(path: name))
            #expect(
                UIImage(data: whole)?.cgImage?.color(x: 1, y: 1) == (name == "dot.gif" ? UIColor.red : .blue).cgColor)
            let loaded = (0..<200).count { _ in
                var bytes = whole
                bytes[random.below(bytes.count)] = UInt8(random.below(3))
                return UIImage(data: bytes) != nil
            }
            #expect((1..<200).contains(loaded))
        }
    }

    @Test func aVectorPictureIsDrawnAtItsOwnSizeAndAPDFNeedsConverting() throws {
        let svg =
            #"<svg xmlns="http://www.w3.org/2000/svg" width="12" height="8"><rect width="12" height="8" fill="red"/></svg>"#
        for (name, file) in [("Flag", "flag.svg"), ("Map", "map.pdf")] {
            try write(
                Data(#"{"images": [{"idiom": "universal", "filename": "\#(file)"}]}"#.utf8),
                to: "Assets.xcassets/\(name).imageset/Contents.json")
            try write(Data(svg.utf8), to: "Assets.xcassets/\(name).imageset/\(file)")
        }
        try write(Data("{".utf8), to: "Assets.xcassets/Broken.imageset/Contents.json")
        #expect(UIImage(named: "Flag", in: bundle)?.size == CGSize(width: 12, height: 8))
        #expect(UIImage(named: "Map", in: bundle) == nil)
        #expect(UIImage(named: "Broken", in: bundle) == nil)
    }

    @Test(arguments: [
        ("cs", 1.5, "many"), ("ro", 1.5, "few"), ("fr", 1.5, "one"), ("en", 1.5, "other"), ("ga", 4, "few"),
        ("cy", 6, "many"),
    ])
    func numbersHaveThePluralsOfTheirLanguage(language: String, number: Double, category: String) {
        #expect(PluralRules.category(of: number, in: language) == category)
    }
}
