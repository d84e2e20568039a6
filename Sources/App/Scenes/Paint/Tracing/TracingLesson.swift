import Fingertip
import FingertipPaintDocument

/// Takes a child through words, a letter at a time. Each letter has a page of its own, apart from the drawings.
@MainActor
final class TracingLesson {
    private typealias Place = (word: Int, letter: Int)

    /// How long a finished letter stays before the next of its word comes.
    private static let pause: TimeInterval = 2

    /// What the lesson shows over the canvas.
    private(set) lazy var controls: [UIView] = [wordView] + pagers
    private(set) var guide: GuideLetterView?
    /// Called when another page is shown.
    var onTurn: () -> Void = {}

    private let easel: EaselView
    private let session: PaintSession
    private let notice: NoticeLabel
    private let places: [Place]
    private let wordView = WordView()
    private lazy var pagers = [(Icon.previous, -1), (.next, 1)].map { icon, step in
        IconButton(icon) { [unowned self] in turn(by: step) }
    }
    private lazy var mastered = MasteredLetters(path: session.library?.lettersPath)
    private var pages: [Int: Document] = [:]
    private var index: Int?
    private var nextTurn: DelayedAction?

    init(on easel: EaselView, session: PaintSession, notice: NoticeLabel) {
        self.easel = easel
        self.session = session
        self.notice = notice
        places = session.words.enumerated().flatMap { word, letters in letters.indices.map { (word, $0) } }
        wordView.isUserInteractionEnabled = false
        for pager in pagers { pager.ground = .raised }
        for view in controls { view.isHidden = true }
    }

    var isOpen: Bool { guide != nil }
    var letter: Character { letter(at: index ?? 0) }

    /// The alphabet goes on at the first letter that is not mastered; a word that was asked for, at its start.
    func open() {
        let firstNew = session.hasOwnWords ? nil : places.indices.first { !mastered.letters.contains(letter(at: $0)) }
        show(index ?? firstNew ?? 0)
    }

    func close() {
        nextTurn?.cancel()
        guide = nil
        easel.canvas.judge = nil
        for view in controls { view.isHidden = true }
    }

    func layOut(in room: CGRect) {
        wordView.frame = CGRect(x: 12, y: room.minY, width: max(0, room.width - 24), height: WordView.height)
        let side: CGFloat = room.width < 500 ? 44 : 56
        let inset: CGFloat = room.width < 500 ? 4 : 12
        for (pager, x) in zip(pagers, [inset, room.width - inset - side]) {
            pager.frame = CGRect(x: x, y: (room.midY - side / 2).rounded(), width: side, height: side)
        }
    }

    func pageWasEdited() {
        guard let guide, let index else { return }
        let wasComplete = guide.isComplete
        nextTurn?.cancel()
        showProgress()
        guard guide.isComplete, !wasComplete else { return }
        notice.attempt { try mastered.insert(letter) }
        showWord()
        easel.celebrate(from: guide.center, radius: 0.6 * guide.bounds.height)
        guard session.hasOwnWords, index + 1 < places.count, places[index + 1].word == places[index].word else {
            return
        }
        nextTurn = DelayedAction(after: Self.pause) { [weak self] in self?.turn(by: 1) }
    }

    private func letter(at index: Int) -> Character { session.words[places[index].word][places[index].letter] }

    private func turn(by step: Int) { show(((index ?? 0) + step + places.count) % places.count) }

    private func show(_ index: Int) {
        let page = pages[index] ?? Document(newIn: nil)
        let guide = GuideLetterView(TracedLetter(letter(at: index)))
        easel.show(page, over: guide)
        easel.canvas.judge = { [unowned self] in judge($0) }
        nextTurn?.cancel()
        pages[index] = page
        self.index = index
        self.guide = guide
        for view in controls { view.isHidden = false }
        showProgress()
        showWord()
        guide.demonstrate(all: true)
        onTurn()
    }

    private func judge(_ stroke: Stroke) -> Bool {
        // A finished letter may be decorated.
        guard let guide, !guide.isComplete else { return true }
        guide.stopDemonstrating()
        let isRight = stroke.ink != .eraser && guide.letter.accepts(Self.path(of: stroke), after: paths)
        if !isRight { guide.demonstrate(all: false) }
        return isRight
    }

    private func showProgress() {
        guard let guide else { return }
        let paths = paths
        guide.strokeCount = paths.count
        guide.isComplete = guide.letter.isComplete(with: paths)
    }

    private func showWord() {
        let place = places[index ?? 0]
        wordView.show(session.words[place.word], at: place.letter, mastered: mastered.letters)
    }

    private var paths: [[CGPoint]] { easel.canvas.document.drawing.visible.map { Self.path(of: $0) } }

    /// In the letter's units.
    private static func path(of stroke: Stroke) -> [CGPoint] {
        stroke.dabs.map {
            CGPoint(x: $0.place.x / GuideLetterView.pageScale, y: $0.place.y / GuideLetterView.pageScale)
        }
    }
}
