/// What is put before every line when a file is quoted in a mail or listed with line numbers.
struct Margin {
    private enum Part {
        case number
        case text(Substring)
    }

    private var parts: [Part] = []

    init() {}

    /// Takes all that looks like a margin from the start of a line.
    init(of line: String) {
        var rest = line[...]
        while true {
            let indented = rest.drop { $0 == " " }
            if indented.first?.isASCIIDigit == true {
                rest = indented.drop(while: \.isASCIIDigit)
                parts.append(.number)
            }
            let text = rest.prefix { " \t>:|.)".contains($0) }
            guard !text.isEmpty else { return }
            rest = rest[text.endIndex...]
            // Spaces before a number are there to align it.
            parts.append(
                .text(
                    rest.first?.isASCIIDigit == true ? text.dropLast(text.reversed().prefix { $0 == " " }.count) : text)
            )
        }
    }

    func removed(from line: String) -> String {
        guard !parts.isEmpty else { return line }
        var rest = line[...]
        for part in parts {
            switch part {
            case .number: rest = rest.drop { $0 == " " }.drop(while: \.isASCIIDigit)
            case .text(let text): rest = rest.dropFirst(zip(text, rest).prefix(while: ==).count)
            }
        }
        return String(rest)
    }
}

enum Paste {
    /// Whether a line is a shell's prompt or the end of a code block, after which anything may follow.
    static func endsOutput(_ line: String) -> Bool {
        let words = line.utf8.split(separator: UInt8(ascii: " "), maxSplits: 4).prefix(4).map { Substring($0) }
        guard let first = words.first, !first.hasPrefix("#") else { return false }
        let namesHost = words.prefix(2).contains {
            $0.contains("@") || $0.contains("~") || $0.hasPrefix("/") || $0.hasPrefix("bash-")
        }
        return first.hasPrefix("```") || line.hasSuffix("... timeout") || ["$", "%", "❯", "➜"].contains(first)
            || (namesHost && words.contains { "$#%>".contains($0.last ?? " ") })
    }

    /// A quick test that nearly every line of a recording fails.
    static func mayEndOutput(_ line: String) -> Bool {
        line.utf8.last == UInt8(ascii: "t")
            || line.utf8.contains {
                (35...37).contains($0) || $0 == UInt8(ascii: ">") || $0 == UInt8(ascii: "`") || $0 > 127
            }
    }

    /// Whether a line stands for others that were left out.
    static func isEllipsis(_ line: String) -> Bool {
        let marks = line.filter { !" \t[]()<>".contains($0) }.lowercased()
        return marks == "snip" || marks == "…" || (marks.count > 2 && marks.allSatisfy { $0 == "." })
    }

    static let ellipsisNote = "lines were left out of it, so a touch may be missing"
}

extension Character {
    var isASCIIDigit: Bool { ("0"..."9").contains(self) }
}

extension StringProtocol where SubSequence == Substring {
    /// What follows the first place that has `marker`.
    func text(after marker: String) -> Substring? {
        let bytes = self[...].utf8
        let start = bytes.indices.first { bytes[$0] == marker.utf8.first && bytes[$0...].starts(with: marker.utf8) }
        return start.map { Substring(bytes[$0...].dropFirst(marker.utf8.count)) }
    }

    /// The whole number that it starts with, after any space.
    var leadingInteger: Int32? { Int32(drop(while: \.isWhitespace).prefix { $0.isASCIIDigit || $0 == "-" }) }
}
