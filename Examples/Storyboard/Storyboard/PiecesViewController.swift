import UIKit

/// Moves the pieces by their transforms, so that their constraints still say where they belong.
final class PiecesViewController: UIViewController, UIGestureRecognizerDelegate {
    @IBOutlet private var pieces: [UIView]!

    func gestureRecognizer(_ one: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer)
        -> Bool
    {
        one.view === other.view
    }

    @IBAction private func pan(_ pan: UIPanGestureRecognizer) {
        guard let piece = pan.view else { return }
        let step = pan.translation(in: view)
        piece.transform = piece.transform.concatenating(CGAffineTransform(translationX: step.x, y: step.y))
        pan.setTranslation(.zero, in: view)
        view.bringSubviewToFront(piece)
    }

    @IBAction private func pinch(_ pinch: UIPinchGestureRecognizer) {
        guard let piece = pinch.view else { return }
        piece.transform = piece.transform.scaledBy(x: pinch.scale, y: pinch.scale)
        pinch.scale = 1
    }

    @IBAction private func turn(_ turn: UIRotationGestureRecognizer) {
        guard let piece = turn.view else { return }
        piece.transform = piece.transform.rotated(by: turn.rotation)
        turn.rotation = 0
    }

    @IBAction private func reset() {
        UIView.animate(withDuration: 0.3) { for piece in self.pieces { piece.transform = .identity } }
    }
}
