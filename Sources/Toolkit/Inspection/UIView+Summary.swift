extension UIView {
    private static let longestQuote = 60

    /// Its class, its frame, and whatever of its state may keep it from being seen or touched.
    package var summary: String {
        let notes: [String?] = [
            "frame = \(frame.summary)",
            accessibilityIdentifier.map { "identifier = '\($0)'" },
            publicText.map { "text = '\($0)'" },
            isHidden ? "hidden" : nil,
            alpha < 1 ? "alpha = \(alpha.summary)" : nil,
            transform.isIdentity ? nil : "transformed",
            clipsToBounds ? "clips" : nil,
            isUserInteractionEnabled ? nil : "takes no touches",
        ]
        return "<\(type(of: self)): \(notes.compactMap(\.self).joined(separator: "; "))>"
    }

    /// One line for each view, set in by its depth.
    var summaryOfTree: String {
        var lines: [String] = []
        var unread = [(view: self, depth: 0)]
        while let (view, depth) = unread.popLast() {
            lines.append(String(repeating: "   | ", count: depth) + view.description)
            unread += view.subviews.reversed().map { ($0, depth + 1) }
        }
        return lines.joined(separator: "\n")
    }

    /// The start of its text, on one line, unless that is a secret.
    var publicText: String? {
        let isSecret = selfAndAncestors.contains { $0.holdsSecret || ($0 as? any UITextInputTraits)?.isSecret == true }
        guard !isSecret,
            let text = (self as? UILabel)?.text ?? (self as? UITextField)?.text ?? (self as? UITextView)?.text,
            !text.isEmpty
        else { return nil }
        let start = text.prefix(Self.longestQuote)
        return String(start).onOneLine + (start.endIndex < text.endIndex ? "…" : "")
    }
}

extension CGRect {
    var summary: String { "(\(origin.x.summary) \(origin.y.summary); \(size.width.summary) \(size.height.summary))" }
}

extension CGFloat {
    fileprivate var summary: String {
        let rounded = (self * 100).rounded() / 100
        return Int(exactly: rounded).map(String.init) ?? "\(rounded)"
    }
}
