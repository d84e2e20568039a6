import Fingertip

/// Lets fingers enlarge and move a picture. While they do, a still image of it moves; at rest, the canvas beneath is
/// told what to show, and is sharp again.
final class ZoomView: UIScrollView, UIScrollViewDelegate {
    /// Called at rest with the part of the unenlarged view that now fills it.
    var onRest: (CGRect) -> Void = { _ in }

    private let still = UIImageView()

    override init(frame: CGRect) {
        super.init(frame: frame)
        delegate = self
        maximumZoomScale = 6
        contentInsetAdjustmentBehavior = .never
        indicatorStyle = .white
        addSubview(still)
        let doubleTap = UITapGestureRecognizer(
            target: self, action: Selector { (target: Self) in target.toggleZoom(_:) })
        doubleTap.numberOfTapsRequired = 2
        addGestureRecognizer(doubleTap)
        isHidden = true
    }

    required init?(coder: NSCoder) { nil }

    /// The whole picture, as large as the view; nil puts the view away.
    var image: UIImage? {
        get { still.image }
        set {
            if newValue == nil, !isHidden { stopScrollingAndZooming() }
            still.image = newValue
            isHidden = newValue == nil
            setMoving(false)
        }
    }

    /// The part of the unenlarged view that fills it.
    var shownPart: CGRect {
        CGRect(
            x: contentOffset.x / zoomScale, y: contentOffset.y / zoomScale, width: bounds.width / zoomScale,
            height: bounds.height / zoomScale)
    }

    /// Shows the whole picture again, in a new place.
    func reset(to room: CGRect) {
        zoomScale = 1
        frame = room
        still.frame = CGRect(origin: .zero, size: room.size)
        contentSize = room.size
        contentOffset = .zero
        setMoving(false)
    }

    func viewForZooming(in scrollView: UIScrollView) -> UIView? { still }
    func scrollViewDidScroll(_ scrollView: UIScrollView) { setMoving(true) }
    func scrollViewDidZoom(_ scrollView: UIScrollView) { setMoving(true) }
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { rest() }
    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) { rest() }
    func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat) { rest() }

    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate: Bool) { if !willDecelerate { rest() } }

    private func toggleZoom(_ tap: UITapGestureRecognizer) {
        guard zoomScale == 1 else { return setZoomScale(1, animated: true) }
        let around = CGRect(origin: tap.location(in: still), size: .zero)
        zoom(to: around.insetBy(dx: -bounds.width / 6, dy: -bounds.height / 6), animated: true)
    }

    private func rest() {
        guard !isZooming, !isZoomBouncing else { return }
        onRest(shownPart)
        setMoving(false)
    }

    private func setMoving(_ isMoving: Bool) {
        still.isHidden = !isMoving
        backgroundColor = isMoving ? .surround : nil
    }
}
