/// Holds the kept pixels of one screen to a budget, and lets go of those that are no longer shown.
@MainActor
final class PixelKeeper {
    /// 64 MB, which is room for one screen of 3840×2160 and half of another.
    private static let tileLimit = (64 << 20) / (KeptPixels.grid.width * KeptPixels.grid.height * 4)
    /// In painted frames.
    private static let longestDisuse = 30

    private(set) var frame = 0
    /// Layers hold theirs weakly.
    private var members: [KeptPixels] = []

    var tileCount: Int { members.reduce(0) { $0 + $1.tileCount } }

    func considerKeeping(_ layer: CALayer) {
        guard layer.keptPixels == nil else { return }
        let kept = KeptPixels(in: self)
        members.append(kept)
        layer.keptPixels = kept
    }

    /// Returns false if the tiles of this frame alone leave no such room.
    func makeRoom(for count: Int) -> Bool {
        if tileCount + count > Self.tileLimit {
            for kept in members { kept.dropTiles(unusedSince: frame) }
        }
        return tileCount + count <= Self.tileLimit
    }

    func endFrame() {
        frame += 1
        members.removeAll { $0.lastFrame < frame - Self.longestDisuse }
        for kept in members { kept.dropTiles(unusedSince: frame - Self.longestDisuse) }
    }
}
