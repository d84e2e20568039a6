import FingertipGeometry
import FingertipRaster

/// What a layer has drawn: in one piece, or in tiles if it is far larger than a screen.
@MainActor
struct Drawing {
    enum Store {
        case whole(BackingStore)
        case tiled(TiledStore)
    }

    private static let mostPixelsInOnePiece: CGFloat = 4096 * 4096
    private static let longestSideOfOnePiece: CGFloat = 8192

    let store: Store
    /// The part of the layer that is drawn.
    let rect: CGRect
    /// From the layer's coordinates to pixels.
    let transform: CGAffineTransform

    /// Starts afresh, and returns nil if the layer is known to draw nothing.
    init?(of layer: CALayer, scale: CGFloat, over old: Drawing?) {
        rect = layer.drawingRect.standardized
        guard !rect.isEmpty, rect.isFinite else { return nil }
        let side = max(rect.width, rect.height)
        let area = rect.width * rect.height
        let isLarge = side * scale > Self.longestSideOfOnePiece || area * scale * scale > Self.mostPixelsInOnePiece
        // A layer that adds to what it drew before could not draw a tile again.
        let isTiled = isLarge && layer.clearsBeforeDrawing
        let finestScale =
            isTiled
            ? TiledStore.sideLimit / side
            : min(CGFloat(Bitmap.sideLimit - 1) / side, (0.95 * CGFloat(Bitmap.pixelLimit) / area).squareRoot())
        let scale = min(scale, finestScale)
        transform = CGAffineTransform(scaleX: scale, y: scale).translatedBy(x: -rect.minX, y: -rect.minY)
        let bounds = PixelBox(enclosing: CGRect(x: 0, y: 0, width: rect.width * scale, height: rect.height * scale))
        if isTiled {
            store = .tiled(TiledStore(of: layer, through: transform, in: bounds))
        } else if let whole = BackingStore(drawing: layer, through: transform, in: bounds, over: old?.whole) {
            store = .whole(whole)
        } else {
            return nil
        }
    }

    func invalidate(_ rect: CGRect) {
        switch store {
        case .whole(let store): store.invalidate(rect)
        case .tiled(let store): store.invalidate(rect)
        }
    }

    /// Returns the pixels that were out of date. They are drawn now, or for tiles when they are next shown.
    func repair(drawing layer: CALayer) -> Region? {
        switch store {
        case .whole(let store): store.repair(drawing: layer)
        case .tiled(let store): store.takeInvalidRegion()
        }
    }

    private var whole: BackingStore? { if case .whole(let store) = store { store } else { nil } }
}
