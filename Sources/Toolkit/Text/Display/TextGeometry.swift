/// Where the places of a text lie on its canvas. With bullets, what is laid out is not the text itself.
struct TextGeometry {
    static let bullet = "•"
    static let caretWidth: CGFloat = 2

    let flow: TextFlow
    /// The width within which lines are aligned.
    let width: CGFloat
    /// The text, if bullets stand for it.
    let hidden: String?

    func line(at place: Int) -> TextLine { flow.line(containing: shown(place)) }

    func readsFromRight(at place: Int) -> Bool { line(at: place).readsFromRight }

    func caretRect(at place: Int) -> CGRect {
        let line = line(at: place)
        let frame = line.frame(in: width)
        // The caret stays inside, also after spaces that hang over the end of a line.
        let x = (frame.minX + line.x(of: shown(place)) - Self.caretWidth / 2).rounded()
        return CGRect(
            x: max(0, min(x, width - Self.caretWidth)), y: frame.minY.rounded(), width: Self.caretWidth,
            height: frame.height.rounded())
    }

    /// Returns the parts of a range that lie on some lines.
    func rects(of range: Range<Int>, on lines: [TextLine]) -> [CGRect] {
        let range = shown(range.lowerBound)..<shown(range.upperBound)
        return lines.filter { $0.range.overlaps(range) }.flatMap { line in
            let frame = line.frame(in: width)
            return line.spans(of: range).map {
                CGRect(
                    x: (frame.minX + $0.lowerBound).rounded(), y: frame.minY.rounded(),
                    width: $0.upperBound.rounded() - $0.lowerBound.rounded(),
                    height: frame.maxY.rounded() - frame.minY.rounded())
            }
        }
    }

    func place(nearestTo point: CGPoint) -> Int {
        let line = flow.line(at: point.y)
        return real(line.place(nearestTo: point.x - line.frame(in: width).minX))
    }

    func place(beside place: Int, toRight: Bool) -> Int? {
        line(at: place).place(beside: shown(place), toRight: toRight).map(real)
    }

    func places(ofLineAt place: Int) -> ClosedRange<Int> {
        let line = line(at: place)
        return real(line.range.lowerBound)...real(max(line.range.lowerBound, line.lastPlace))
    }

    /// Returns the nearest place on the next or the previous line, or the same place if there is none.
    func placeBeyondLine(containing place: Int, isForward: Bool) -> Int {
        let line = line(at: place)
        guard isForward ? line.lastPlace < text.utf8.count : line.range.lowerBound > 0 else { return place }
        return real(
            isForward
                ? text.characterBoundary(after: line.lastPlace) : text.characterBoundary(before: line.range.lowerBound))
    }

    /// Returns a place on a line above or below. Past the first or the last line, it is the start or the end.
    func place(from place: Int, x: CGFloat?, isDown: Bool, skipping distance: CGFloat) -> Int {
        let beyond = placeBeyondLine(containing: place, isForward: isDown)
        guard beyond != place else { return isDown ? real(text.utf8.count) : 0 }
        let line = line(at: beyond)
        let y = (line.top + line.bottom) / 2 + (isDown ? distance : -distance)
        return self.place(nearestTo: CGPoint(x: x ?? caretRect(at: place).midX, y: y))
    }

    // MARK: Words. Bullets are all one, so that they tell nothing of what they hide.

    func word(at point: CGPoint) -> Range<Int> {
        let line = flow.line(at: point.y)
        let place = real(line.character(at: point.x - line.frame(in: width).minX))
        let word = word(near: place)
        let isOnSign =
            hidden == nil && !word.contains(place)
            && text.text(in: place..<text.characterBoundary(after: place)).contains { !$0.isWhitespace }
        return isOnSign ? place..<text.characterBoundary(after: place) : word
    }

    func word(near place: Int) -> Range<Int> {
        let words = words(at: place)
        return words.last { $0.lowerBound <= place } ?? words.first ?? Range(at: place)
    }

    func startOfWord(before place: Int) -> Int {
        var probe = place
        while true {
            if let word = words(at: probe).last(where: { $0.lowerBound < place }) { return word.lowerBound }
            let previous = placeBeyondLine(containing: probe, isForward: false)
            guard previous < probe else { return 0 }
            probe = previous
        }
    }

    func endOfWord(after place: Int) -> Int {
        var probe = place
        while true {
            if let word = words(at: probe).first(where: { $0.upperBound > place }) { return word.upperBound }
            let next = placeBeyondLine(containing: probe, isForward: true)
            guard next > probe else { return real(text.utf8.count) }
            probe = next
        }
    }

    private var text: String { flow.text.string }

    private func words(at place: Int) -> [Range<Int>] { hidden.map { [0..<$0.utf8.count] } ?? line(at: place).words }

    private func shown(_ place: Int) -> Int {
        hidden.map { $0.text(in: 0..<place).count * Self.bullet.utf8.count } ?? place
    }

    private func real(_ place: Int) -> Int { hidden?.prefix(place / Self.bullet.utf8.count).utf8.count ?? place }
}
