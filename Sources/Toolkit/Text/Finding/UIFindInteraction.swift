import FingertipPosix

/// How a search stands.
@MainActor @preconcurrency
open class UIFindSession: NSObject {
    /// How often the text was found.
    open var resultCount: Int { matches.count }

    /// Which of those is marked.
    open fileprivate(set) var highlightedResultIndex = 0

    fileprivate var matches: [Range<Int>] = []
}

/// Searches a text view, with a bar above it.
@MainActor @preconcurrency
open class UIFindInteraction: NSObject {
    /// What is searched for, in either case and with or without accents.
    open var searchText: String? { didSet { search() } }

    /// The search, while the bar is shown.
    open private(set) var activeFindSession: UIFindSession?

    /// Whether the bar is shown.
    open var isFindNavigatorVisible: Bool { bar != nil }

    private weak var textView: UITextView?
    private var bar: FindBar?
    private var marks: [UIView] = []

    init(searching textView: UITextView) { self.textView = textView }

    /// Shows the bar. It has no field for replacing, and asking for one warns.
    open func presentFindNavigator(showingReplace: Bool) {
        if showingReplace { Program.warnOnce("the bar for finding text cannot replace it") }
        guard bar == nil, let textView, let parent = textView.superview else { return }
        let bar = FindBar(for: self, above: textView, in: parent)
        self.bar = bar
        activeFindSession = UIFindSession()
        search()
        bar.field.becomeFirstResponder()
    }

    /// Takes the bar away.
    open func dismissFindNavigator() {
        bar.take()?.removeFromSuperview()
        activeFindSession = nil
        showResult()
    }

    /// Marks the next result; after the last, the first.
    open func findNext() { step(by: 1) }

    /// Marks the result before.
    open func findPrevious() { step(by: -1) }

    func textDidChange() { if activeFindSession != nil { search() } }

    private func step(by distance: Int) {
        guard let session = activeFindSession, session.resultCount > 0 else { return }
        session.highlightedResultIndex =
            (session.highlightedResultIndex + distance + session.resultCount) % session.resultCount
        showResult()
    }

    private func search() {
        guard let session = activeFindSession, let text = textView?.textEditor.document.string else { return }
        session.matches = []
        session.highlightedResultIndex = 0
        var start = text.startIndex
        while textView?.isSecureTextEntry == false,
            let found = text.range(
                of: searchText ?? "", options: [.caseInsensitive, .diacriticInsensitive], range: start..<text.endIndex),
            !found.isEmpty
        {
            session.matches.append(text.offset(of: found.lowerBound)..<text.offset(of: found.upperBound))
            start = found.upperBound
        }
        showResult()
    }

    private func showResult() {
        for mark in exchange(&marks, with: []) { mark.removeFromSuperview() }
        guard let session = activeFindSession, let textView else { return }
        bar?.show(session, of: searchText)
        guard session.resultCount > 0 else { return }
        let range = session.matches[session.highlightedResultIndex]
        let canvas = textView.textEditor.canvas
        let geometry = canvas.geometry
        let lines = geometry.flow.lines(
            from: geometry.line(at: range.lowerBound).top, to: geometry.line(at: range.upperBound).bottom)
        marks = geometry.rects(of: range, on: lines).map { rect in
            let mark = UIView(frame: rect)
            mark.backgroundColor = UIColor.systemYellow.withAlphaComponent(0.6)
            canvas.insertSubview(mark, at: 0)
            return mark
        }
        marks.first.map { textView.reveal($0.frame.insetBy(dx: 0, dy: -FindBar.height)) }
    }
}
