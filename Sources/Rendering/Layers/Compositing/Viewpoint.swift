import FingertipGeometry
import FingertipRaster

/// Where a layer lands, and which of its pixels a display list is wanted for.
@MainActor
struct Viewpoint {
    /// Ends a list just before a layer, so that it holds what lies behind that.
    final class Stop {
        private(set) var isPassed = false
        private let layer: CALayer

        init(before layer: CALayer) { self.layer = layer }

        func isReached(at next: CALayer) -> Bool {
            if next === layer { isPassed = true }
            return isPassed
        }
    }

    /// How a layer cuts off what is in it.
    enum Clip {
        case none
        case box(PixelBox)
        /// At its silhouette, which lies within this box.
        case shape(PixelBox)
    }

    /// From the layer's coordinates to pixels.
    var transform: CGAffineTransform
    var clip: PixelBox
    var region: Region?
    /// What is known of the pixels that the list will be drawn over.
    var beneath: PlainArea?
    /// Set while painting the screen, where keeping pixels for the next frame can pay.
    var keeper: PixelKeeper?
    var stop: Stop?

    /// For a list that is drawn on clear pixels.
    init(_ transform: CGAffineTransform, clip: PixelBox) {
        self.transform = transform
        self.clip = clip
        beneath = PlainArea(box: clip, pixel: 0)
    }

    /// The same for a list that is drawn apart, on clear pixels.
    var apart: Viewpoint {
        var view = self
        view.beneath = PlainArea(box: clip, pixel: 0)
        return view
    }

    func within(_ box: PixelBox) -> Viewpoint {
        var view = self
        view.clip = clip.intersection(box)
        return view
    }

    /// The same for a list that is drawn over `list`.
    func over(_ list: DisplayList, within box: PixelBox) -> Viewpoint {
        var view = within(box)
        view.beneath = keeper == nil ? nil : list.plainArea(in: view.clip, beneath: beneath)
        return view
    }

    func silhouette(of layer: CALayer) -> Silhouette { Silhouette(of: layer.shown.style, through: transform) }

    func clip(of layer: CALayer) -> Clip {
        guard layer.shown.style.masksToBounds else { return .none }
        let silhouette = silhouette(of: layer)
        return silhouette.snappedBox.map(Clip.box) ?? .shape(silhouette.shape?.pixelBox ?? .empty)
    }

    /// Returns the transform that a layer's sublayers are placed by, and the rectangle of theirs that is wanted.
    func lookingAtSublayers(of layer: CALayer) -> (transform: CGAffineTransform, wanted: CGRect) {
        let inner = layer.shownSublayersTransform(from: transform)
        return (inner, clip.isEmpty ? .null : clip.grown(by: 1).rect.applying(inner.inverted()))
    }

    /// Returns the viewpoint of a sublayer, or nil if none of it is wanted.
    func looking(at sublayer: CALayer, through outer: CGAffineTransform) -> Viewpoint? {
        let box = PixelBox(enclosing: sublayer.shown.extent.applying(outer)).grown(by: 1)
        guard box.intersects(clip), region?.intersects(box) != false else { return nil }
        var view = within(box)
        view.transform = sublayer.shownTransform(in: outer)
        return view
    }
}
