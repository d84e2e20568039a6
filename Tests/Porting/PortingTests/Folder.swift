import FingertipDescription
import FingertipTestSupport
import FingertipTesting
import Foundation

let repository = URL(filePath: #filePath).following("../../../..")

/// Files for one test.
final class Folder {
    private let scratch: Scratch

    init(_ files: [String: String] = [:]) throws {
        scratch = try Scratch()
        for (path, text) in files { try ProjectFiles.write(text, to: self[path]) }
    }

    subscript(path: String) -> URL { URL(filePath: scratch.path).following(path) }

    func names(_ files: [URL]) -> [String] { files.map { String($0.path.dropFirst(scratch.path.count + 1)) } }
}

extension Data {
    /// Cut, or with a piece dropped, doubled, or replaced by one of `words`.
    func damaged(using random: inout SeededRandom, words: [String]) -> Data {
        let start = random.below(count)
        let piece = start..<Swift.min(count, start + 1 + random.below(40))
        var copy = self
        switch random.below(4) {
        case 0: copy.removeSubrange(start...)
        case 1: copy.removeSubrange(piece)
        case 2: copy.insert(contentsOf: self[piece], at: start)
        default: copy.replaceSubrange(piece, with: random.pick(words).utf8)
        }
        return copy
    }
}
