import Fingertip

/// Three pieces in a row, and a shake of the background that sends them home.
final class PiecesViewController: UIViewController, UIGestureRecognizerDelegate {
    private let pieces = [UIColor.cyan, .magenta, .yellow].map { PieceView(color: $0) }
    private let hint = HintLabel("Drag, pinch and turn the pieces. Shake a finger on the background to reset.")

    override func viewDidLoad() {
        view.backgroundColor = .black
        for subview in [hint] + pieces as [UIView] { view.addSubview(subview) }
        let shake = ResetGestureRecognizer(target: self, action: Selector { (target: Self) in target.sendPiecesHome })
        shake.delegate = self
        view.addGestureRecognizer(shake)
    }

    override func viewDidLayoutSubviews() {
        hint.place(in: view.bounds)
        for (piece, home) in zip(pieces, homes) {
            if piece.isAtHome { piece.goHome(to: home) } else { piece.returnWithinReach() }
        }
    }

    func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        touch.view === view
    }

    private var homes: [CGRect] {
        let room = view.bounds
        let side = min(200, room.width / 4, room.height / 2).rounded(.up)
        let gap = (room.width - 3 * side) / 4
        return (0..<3).map {
            CGRect(
                x: (gap + CGFloat($0) * (side + gap)).rounded(), y: (room.midY - side / 2).rounded(), width: side,
                height: side)
        }
    }

    private func sendPiecesHome() {
        UIView.animate(withDuration: 0.3) { for (piece, home) in zip(pieces, homes) { piece.goHome(to: home) } }
    }
}
