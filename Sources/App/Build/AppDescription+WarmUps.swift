import FingertipDescription
import FingertipInterfaceBuilder
import Foundation

extension AppDescription {
    /// By the names of `HeadStart.WarmUp`, the words that give each away in source or in a storyboard.
    private static let signs = [
        "symbols": ["systemName:", "catalog=\"system\""],
        "numbers": ["NumberFormatter", ".formatted("],
        "dates": ["DateFormatter", ".formatted(date:", ".dateTime"],
    ]

    /// What is slow to use for the first time, and so worth loading ahead. A wrong guess costs only time or memory.
    func warmUps() throws -> [String] {
        let interfaces = modules.flatMap(\.resources).filter { InterfaceCompiler.kinds.contains($0.kind) }
        let texts = try (modules.flatMap(\.swiftSources) + interfaces).map(ProjectFiles.contents)
        return Self.signs.filter { _, words in
            words.contains { word in texts.contains { $0.range(of: Data(word.utf8)) != nil } }
        }.keys.sorted()
    }
}
