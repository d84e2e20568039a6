/// What a text view that cannot be edited turns into links.
public struct UIDataDetectorTypes: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Telephone numbers, and addresses of the web and of mail.
    public static let phoneNumber = Self(rawValue: 1), link = Self(rawValue: 2)

    /// These lead to apps that a panel lacks, and are never found.
    public static let address = Self(rawValue: 4), calendarEvent = Self(rawValue: 8),
        shipmentTrackingNumber = Self(rawValue: 16), flightNumber = Self(rawValue: 32),
        lookupSuggestion = Self(rawValue: 64)

    /// Everything.
    public static let all = Self(rawValue: .max)
}

/// What the user does with a link.
public enum UITextItemInteraction: Int, Sendable { case invokeDefaultAction, presentActions, preview }

/// A link that the user has tapped.
@MainActor @preconcurrency
open class UITextItem: NSObject {
    /// What it is.
    public enum Content {
        case link(URL)
        case textAttachment(NSTextAttachment)
        case tag(String)
    }

    /// What it is.
    public let content: Content

    /// Where it lies in the text.
    public let range: NSRange

    init(_ content: Content, range: NSRange) {
        self.content = content
        self.range = range
    }
}

extension StyledText {
    /// Returns the text with a link on everything of some types that has none.
    func addingLinks(to types: UIDataDetectorTypes) -> StyledText {
        let detectors: [(UIDataDetectorTypes, String, (String) -> String)] = [
            (.link, #"(?i)\b(https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)]"#, { $0.contains("://") ? $0 : "http://" + $0 }),
            (.link, #"\b[\w.+-]{1,64}@[\w-]+(\.[\w-]+)+"#, { "mailto:" + $0 }),
            (
                .phoneNumber, #"(?<![\w.])\+?\(?\d([ ()-]{0,2}\d){6,14}\b"#,
                { "tel:" + $0.filter { $0.isNumber || $0 == "+" } }
            ),
        ]
        var linked = self
        for (type, pattern, address) in detectors where types.contains(type) {
            for range in string.ranges(matching: pattern).map(string.offsets)
            where linked.attributes(at: range.lowerBound)?.link == nil {
                var part = linked[range]
                let link = URL(string: address(part.string))
                part.restyle { $0.link = link }
                linked.replace(range, with: part)
            }
        }
        return linked
    }
}

extension String {
    func ranges(matching pattern: String) -> [NSRange] {
        (try? NSRegularExpression(pattern: pattern))?.matches(in: self, range: NSRange(0..<utf16.count)).map(\.range)
            ?? []
    }
}

extension UITextView {
    /// Follows the link at a point of the canvas, and returns whether there is one.
    func followLink(at point: CGPoint) -> Bool {
        let geometry = textEditor.canvas.geometry
        guard !isEditable, !isSecureTextEntry else { return false }
        let text = textEditor.canvas.shownText
        let line = geometry.flow.line(at: point.y)
        let touched = text.runs.first { run in
            run.attributes.link != nil
                && geometry.rects(of: run.range, on: [line]).contains { $0.insetBy(dx: -4, dy: -8).contains(point) }
        }
        guard let touched, let link = touched.attributes.link else { return false }
        let range = text.string.utf16Range(of: touched.range)
        guard
            textDelegate?.textView(self, shouldInteractWith: link, in: range, interaction: .invokeDefaultAction)
                != false
        else { return true }
        let open = UIAction { [weak self] _ in self?.window?.screen.openLink?(link) }
        (textDelegate.map {
            $0.textView(self, primaryActionFor: UITextItem(.link(link), range: range), defaultAction: open)
        } ?? open)?.perform(from: self)
        return true
    }
}
