import Fingertip

/// A large photo that two fingers pinch and turn.
final class PhotoScreen: UIView, UIGestureRecognizerDelegate {
    private let picture = UIImageView()

    init(frame: CGRect, photo: UIImage?) {
        super.init(frame: frame)
        picture.image = photo
        picture.frame = frame.insetBy(dx: frame.width / 2 - 750, dy: frame.height / 2 - 500)
        addSubview(picture)
        let pinch = UIPinchGestureRecognizer(target: self, action: Selector { (target: Self) in target.pinch(_:) })
        let turn = UIRotationGestureRecognizer(target: self, action: Selector { (target: Self) in target.turn(_:) })
        for recognizer in [pinch, turn] {
            recognizer.delegate = self
            addGestureRecognizer(recognizer)
        }
    }

    required init?(coder: NSCoder) { nil }

    func gestureRecognizer(_: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith _: UIGestureRecognizer) -> Bool {
        true
    }

    private func pinch(_ pinch: UIPinchGestureRecognizer) {
        picture.transform = picture.transform.scaledBy(x: pinch.scale, y: pinch.scale)
        pinch.scale = 1
    }

    private func turn(_ turn: UIRotationGestureRecognizer) {
        picture.transform = picture.transform.rotated(by: turn.rotation)
        turn.rotation = 0
    }
}
