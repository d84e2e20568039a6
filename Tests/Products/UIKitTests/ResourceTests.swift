import FingertipTestSupport
import Testing
import UIKit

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
}
