import FingertipEnvironment
import FingertipGeometry
import FingertipGraphics
import FingertipRaster

/// Turns a tree of layers into pixels, and tells which pixels each frame changes.
@MainActor
package final class Compositor {
    /// Its coordinates are the points of the whole picture.
    package let root = CALayer.fixture()
    package private(set) var bounds = PixelBox.empty
    package private(set) var scale: CGFloat = 1
    private let keeper = PixelKeeper()
    private let backdrops: Backdrops
    private let lateLayout: LateLayout
    /// Pixels that are wrong on the screen whatever the layers say.
    private var spoiled = PixelBox.empty

    package init(in environment: Environment) {
        root.host = environment
        backdrops = environment.part(Backdrops.self)
        lateLayout = environment.part(LateLayout.self)
    }

    /// Whether anything has changed since `update()`.
    package var needsUpdate: Bool { root.pending.isListed || root.layout.isListed }

    /// How many tiles of pixels are kept for the next frames.
    package var keptTileCount: Int { keeper.tileCount }

    package func resize(to size: CGSize, scale: CGFloat, zoom: CGFloat = 1) {
        root.frame = CGRect(x: 0, y: 0, width: size.width / zoom, height: size.height / zoom)
        bounds = PixelBox(size: size, scale: scale)
        self.scale = scale * zoom
        spoil(bounds)
    }

    /// Has the next frame paint `box` again.
    package func spoil(_ box: PixelBox) {
        spoiled = spoiled.union(box)
        root.listAsPending()
    }

    /// Lays out and draws the layers that need it, and returns the pixels that changed since last time.
    package func update() -> Region {
        lateLayout.layOut(root)
        let damage = Region(bounds: bounds)
        damage.add(spoiled)
        spoiled = .empty
        root.update(scale: scale, lens: nil, damage: DamageSink(region: damage, transform: toPixels, clip: bounds))
        backdrops.refresh(under: root, through: toPixels, damage: damage)
        return damage
    }

    /// Brings `picture` up to the last update.
    package func repair(_ picture: SlidingPicture) {
        if let profile = FrameProfile.current { profile.painting(root) { paint(picture) } } else { paint(picture) }
    }

    private func paint(_ picture: SlidingPicture) {
        PixelCache.shared.beginFrame()
        picture.repair { region in
            var view = Viewpoint(toPixels, clip: region.extents)
            view.region = region
            view.keeper = keeper
            return DisplayList(of: root, from: view)
        }
        keeper.endFrame()
    }

    /// Returns a fresh picture of `rect`, as of the last update.
    package func snapshot(of rect: CGRect? = nil) -> Bitmap? {
        let box = rect.map { PixelBox(nearest: $0.applying(toPixels)) } ?? bounds
        guard Bitmap.canHold(box) else { return nil }
        return DisplayList(of: root, from: Viewpoint(toPixels, clip: box)).bitmap(of: box, isOpaque: true)
    }

    /// The pixels that a layer and all in it could reach at the last update, wherever animations had them.
    package func pixels(of layer: CALayer) -> PixelBox {
        let ancestors = sequence(first: layer, next: \.superlayer).dropFirst()
        let extent = ancestors.reduce(layer.shown.extent) { rect, ancestor in
            let shown = ancestor.shown
            let seen = shown.style.masksToBounds ? rect.intersection(shown.style.bounds) : rect
            return seen.isNull ? seen : shown.projection?.bounds(of: seen) ?? seen.applying(shown.placement)
        }
        return extent.isNull ? PixelBox(width: 0, height: 0) : PixelBox(enclosing: extent.applying(toPixels))
    }

    /// From a layer's coordinates to pixels, if the last update left its own drawing in plain sight throughout `box`.
    package func transform(of layer: CALayer, ifExposedIn box: PixelBox) -> CGAffineTransform? {
        layer.transform(ifExposedIn: box, under: root, through: toPixels)
    }

    package var toPixels: CGAffineTransform { CGAffineTransform(scaleX: scale, y: scale) }
}
