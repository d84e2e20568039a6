import FingertipPosix

/// The letters that were traced to the end, kept in a file of a header and then a letter a line.
public struct MasteredLetters {
    private static let header = "fingertip-letters 1"
    private static let sizeLimit = 1 << 20

    /// In no order.
    public private(set) var letters: Set<Character> = []
    private let path: String?

    /// Reads the letters. With no path, they are not kept.
    public init(path: String?) {
        self.path = path
        if let path { letters = (try? Self.letters(at: path)) ?? [] }
    }

    /// Adds a letter, and saves it with those that another window has saved meanwhile.
    public mutating func insert(_ letter: Character) throws {
        guard letters.insert(letter).inserted, let path else { return }
        letters.formUnion(try Self.letters(at: path))
        FileSystem.makeFolders(above: path)
        let lines = [Self.header] + letters.sorted().map(String.init)
        try File.writeWhole(Array((lines.joined(separator: "\n") + "\n").utf8), to: path)
    }

    private static func letters(at path: String) throws -> Set<Character> {
        guard FileSystem.exists(path) else { return [] }
        let bytes = try File(path, for: .read).read(upTo: sizeLimit)
        let words = String(decoding: bytes, as: UTF8.self).split {
            $0.isWhitespace || $0 == "\u{feff}" || $0 == ","
        }
        guard words.isEmpty || words.prefix(2).joined(separator: " ").lowercased() == header else {
            throw PaintError("\(path): it does not start with '\(header)', so mastered letters are not saved")
        }
        return Set(words.dropFirst(2).joined())
    }
}
