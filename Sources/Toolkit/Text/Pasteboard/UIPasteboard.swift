import FingertipCollections

/// The desktop's clipboard. Without a compositor, as in a test, each screen has its own.
@MainActor @preconcurrency
open class UIPasteboard: NSObject {
    /// In the order of preference; the last is for X11 programs.
    private static let textTypes = ["text/plain;charset=utf-8", "text/plain", "UTF8_STRING"]
    private static let imageTypes = ["image/png", "image/jpeg", "image/webp"]
    private static let urlType = "text/uri-list"
    private static let typesOfIdentifiers = [
        "public.utf8-plain-text": textTypes[0], "public.plain-text": textTypes[0], "public.text": textTypes[0],
        "public.html": "text/html", "public.url": urlType, "public.png": "image/png", "public.jpeg": "image/jpeg",
    ]

    /// The clipboard that all programs share.
    open class var general: UIPasteboard { UIPasteboard(Environment.current.part(InputSession.self)) }

    private let clipboard: any Clipboard

    init(_ session: InputSession) { clipboard = session.services.clipboard }

    /// Grows whenever something is copied.
    open var changeCount: Int { clipboard.changeCount }
    /// The MIME types in which the contents can be had.
    open var types: [String] { clipboard.types }
    /// Whether it holds text. Unlike reading that, asking never waits for another program.
    open var hasStrings: Bool { firstType(of: Self.textTypes) != nil }
    /// Whether it holds a picture.
    open var hasImages: Bool { firstType(of: Self.imageTypes) != nil }
    /// Whether it holds an address.
    open var hasURLs: Bool { firstType(of: [Self.urlType]) != nil }

    /// The text that it holds.
    open var string: String? {
        get { contents(ofAny: Self.textTypes).map { String(decoding: $0, as: UTF8.self) } }
        set { clipboard.replaceContents(with: newValue.map { Self.contents($0, as: Self.textTypes) } ?? [:]) }
    }

    /// The text as a list. There is only one item, so several are set as lines.
    open var strings: [String]? {
        get { string.map { [$0] } }
        set { string = newValue?.joined(separator: "\n") }
    }

    /// The address that it holds.
    open var url: URL? {
        get {
            let lines = contents(ofAny: [Self.urlType]).map {
                String(decoding: $0, as: UTF8.self).split(whereSeparator: \.isNewline)
            }
            return lines?.first { !$0.hasPrefix("#") }.flatMap { URL(string: String($0)) }
        }
        set {
            let types = Self.textTypes + [Self.urlType]
            clipboard.replaceContents(with: newValue.map { Self.contents($0.absoluteString, as: types) } ?? [:])
        }
    }

    /// The picture that it holds.
    open var image: UIImage? {
        get { contents(ofAny: Self.imageTypes).flatMap { UIImage(data: $0) } }
        set { clipboard.replaceContents(with: newValue?.pngBytes().map { ["image/png": $0] } ?? [:]) }
    }

    /// Returns the contents in a MIME type, or in one of the common `public.` types.
    open func data(forPasteboardType pasteboardType: String) -> Data? {
        contents(ofAny: [Self.mimeType(pasteboardType)]).map { Data($0) }
    }

    /// Replaces the contents.
    open func setData(_ data: Data, forPasteboardType pasteboardType: String) {
        clipboard.replaceContents(with: [Self.mimeType(pasteboardType): Array(data)])
    }

    /// Returns whether the contents can be had in any of some types.
    open func contains(pasteboardTypes: [String]) -> Bool {
        firstType(of: pasteboardTypes.map { Self.mimeType($0) }) != nil
    }

    private static func mimeType(_ type: String) -> String { typesOfIdentifiers[type] ?? String(type.prefix(255)) }

    private static func contents(_ text: String, as types: [String]) -> [String: [UInt8]] {
        let bytes = Array(text.utf8)
        return Dictionary(uniqueKeysWithValues: types.map { ($0, bytes) })
    }

    private func firstType(of wanted: [String]) -> String? {
        wanted.firstResult { type in self.types.first { $0.lowercased() == type.lowercased() } }
    }

    private func contents(ofAny wanted: [String]) -> [UInt8]? { firstType(of: wanted).flatMap(clipboard.contents) }
}
