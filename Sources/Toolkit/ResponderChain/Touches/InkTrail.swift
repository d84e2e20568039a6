/// A promise of ink, made ready so that it can be drawn with no view or layer involved. It is in pixels.
package struct InkTrail {
    /// The part of the line that one delivery of input adds.
    package struct Piece {
        fileprivate let ends: [CGPoint]
        fileprivate let color: CGColor
        fileprivate let width: CGFloat
        package let box: PixelBox

        package func draw(in bitmap: Bitmap) {
            let context = CGContext(bounds: bitmap.bounds, transform: .identity, bitmap: bitmap)
            context.setLineCap(.round)
            context.setLineWidth(width)
            context.setStrokeColor(color)
            context.strokeLineSegments(between: ends)
        }
    }

    /// How far a touch may move from one sample to the next, in points.
    private static let reach: CGFloat = 40

    private let contact: Contact
    private let start: CGPoint
    private let color: CGColor
    private let width: CGFloat
    private let scale: CGFloat
    /// Where the view is known to be in plain sight.
    private let room: PixelBox

    /// It is nil if no view has made a promise that can be kept on the screen as its last frame showed it.
    @MainActor package init?(on screen: UIScreen) {
        guard screen.dispatcher.touchCount == 1, let promise = screen.dispatcher.inkPromise, let view = promise.view,
            let window = promise.touch.window
        else { return nil }
        let toPixels = screen.compositor.toPixels
        let place = window.layer.convert(promise.touch.location(in: nil), to: nil)
        let around = CGRect(origin: place, size: .zero).insetBy(dx: -Self.reach, dy: -Self.reach)
        contact = promise.touch.contact
        start = place.applying(toPixels)
        color = promise.color.resolvedColor(with: view.traitCollection).cgColor
        scale = screen.compositor.scale / screen.zoom
        room = PixelBox(enclosing: around.insetBy(dx: -promise.width / 2, dy: -promise.width / 2).applying(toPixels))
        guard color.alpha >= 1, let transform = screen.compositor.transform(of: view.layer, ifExposedIn: room),
            abs(transform.a) == abs(transform.d)
        else { return nil }
        width = promise.width * abs(transform.a)
    }

    /// Returns what to draw, if `input` is nothing but the promised move.
    package func piece(for input: [InputFrame]) -> Piece? {
        guard input.count == 1, input[0].changes.count == 1, case let change = input[0].changes[0],
            change.contact == contact, change.phase == .moved
        else { return nil }
        let end = change.sample.location * scale
        let line = CGRect(minX: start.x, minY: start.y, maxX: end.x, maxY: end.y)
        let box = PixelBox(enclosing: line.insetBy(dx: -width / 2, dy: -width / 2))
        return room.contains(box) ? Piece(ends: [start, end], color: color, width: width, box: box) : nil
    }
}
