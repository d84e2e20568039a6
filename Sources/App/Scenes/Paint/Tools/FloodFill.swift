import Fingertip
import FingertipPaintDocument

/// Finds the patch of one colour around a place in a drawing.
///
/// The result is an outline, not pixels, so a fill looks the same at every scale and in an SVG.
struct FloodFill {
    /// A larger page is searched at a lower resolution.
    private static let pixelBudget: CGFloat = 2_100_000
    /// How far a channel, from 0 to 1, may differ from the touched colour's.
    private static let tolerance: CGFloat = 0.1

    private let pixels: CGImage
    private let viewport: Viewport
    private let width: Int
    private let height: Int
    private var isInside: [Bool]
    private var touched = UIColor.black.cgColor

    /// Returns the area to paint, or nil if the place has that colour already.
    static func stroke(at place: CGPoint, ink: Ink, in picture: Picture, page: CGRect) -> Stroke? {
        let scale = min(1, (pixelBudget / (page.width * page.height)).squareRoot())
        let viewport = Viewport(page: page, scale: scale, offset: CGPoint(x: -page.minX * scale, y: -page.minY * scale))
        guard page.contains(place),
            let pixels = picture.image(through: viewport, size: viewport.shown(page).size, scale: 1).cgImage
        else { return nil }
        var fill = FloodFill(pixels, viewport: viewport)
        let start = viewport.shown(place)
        let seed = SIMD2(min(Int(start.x), fill.width - 1), min(Int(start.y), fill.height - 1))
        fill.touched = fill.color(at: seed)
        guard fill.difference(from: ink.color.cgColor) > 0.01 else { return nil }
        fill.flood(from: seed)
        // The edge covers the soft rim of the lines that hold the fill in.
        return Stroke(ink: ink, filling: fill.outlines, edge: 1.5 / scale)
    }

    private init(_ pixels: CGImage, viewport: Viewport) {
        self.pixels = pixels
        self.viewport = viewport
        width = pixels.width
        height = pixels.height
        isInside = Array(repeating: false, count: width * height)
    }

    private func color(at pixel: SIMD2<Int>) -> CGColor { pixels.color(x: pixel.x, y: pixel.y) }

    private func difference(from color: CGColor) -> CGFloat {
        // Nearly all pixels are just the same, and taking a colour apart is slow.
        guard color != touched else { return 0 }
        let pairs = zip(color.components ?? [], touched.components ?? [])
        return pairs.map { (one: CGFloat, other: CGFloat) in abs(one - other) }.max() ?? 0
    }

    private func isOnPage(_ pixel: SIMD2<Int>) -> Bool {
        (0..<width).contains(pixel.x) && (0..<height).contains(pixel.y)
    }

    private func contains(_ pixel: SIMD2<Int>) -> Bool { isOnPage(pixel) && isInside[pixel.y * width + pixel.x] }

    private mutating func flood(from seed: SIMD2<Int>) {
        var front = [seed]
        isInside[seed.y * width + seed.x] = true
        while !front.isEmpty {
            var next: [SIMD2<Int>] = []
            for pixel in front {
                for side in SIMD2.sides {
                    let neighbour = pixel &+ side
                    guard isOnPage(neighbour), !contains(neighbour),
                        difference(from: color(at: neighbour)) <= Self.tolerance
                    else { continue }
                    isInside[neighbour.y * width + neighbour.x] = true
                    next.append(neighbour)
                }
            }
            front = next
        }
    }

    // MARK: Outlines

    /// Every outline passes the left side of some pixel, so those are where to start.
    private var outlines: [[CGPoint]] {
        let left = 2
        var visited = Set<SIMD2<Int>>()
        var outlines: [[CGPoint]] = []
        for index in isInside.indices where isInside[index] && (index % width == 0 || !isInside[index - 1]) {
            let start = SIMD2(index % width, index / width)
            guard !visited.contains(start) else { continue }
            var pixel = start
            var side = left
            var ring: [CGPoint] = []
            repeat {
                if side == left { visited.insert(pixel) }
                ring.append(viewport.place(inDrawing: border(of: pixel, towards: SIMD2.sides[side])))
                (pixel, side) = next(after: pixel, side: side)
            } while (pixel, side) != (start, left)
            outlines.append(ring.straightened(within: 0.15 / viewport.scale))
        }
        return outlines
    }

    /// Walks along the border with the patch on the right hand.
    private func next(after pixel: SIMD2<Int>, side: Int) -> (SIMD2<Int>, Int) {
        let ahead = pixel &+ SIMD2.sides[(side + 1) % 4]
        guard contains(ahead) else { return (pixel, (side + 1) % 4) }
        let diagonal = ahead &+ SIMD2.sides[side]
        return contains(diagonal) ? (diagonal, (side + 3) % 4) : (ahead, side)
    }

    /// Where the patch ends, to a fraction of a pixel: the less of the next pixel a line covers, the further out.
    private func border(of pixel: SIMD2<Int>, towards side: SIMD2<Int>) -> CGPoint {
        var distance: CGFloat = 0.5
        if isOnPage(pixel &+ side) {
            let differences = (1...3).map { difference(from: color(at: pixel &+ side &* $0)) }
            distance += 1 - differences[0] / max(Self.tolerance, differences.max() ?? 0)
        }
        return CGPoint(
            x: CGFloat(pixel.x) + 0.5 + CGFloat(side.x) * distance,
            y: CGFloat(pixel.y) + 0.5 + CGFloat(side.y) * distance)
    }
}

extension [CGPoint] {
    /// Without the points that a straight line between their neighbours passes within `tolerance`.
    fileprivate func straightened(within tolerance: CGFloat) -> [CGPoint] {
        let longestRun = 64
        var kept = Array(prefix(1))
        var start = 0
        for end in indices.dropFirst(2) {
            let from = self[start]
            let to = self[end]
            let limit = tolerance * from.gap(to: to)
            let isStraight = self[start + 1..<end].allSatisfy {
                abs(($0.x - from.x) * (to.y - from.y) - ($0.y - from.y) * (to.x - from.x)) < limit
            }
            guard !isStraight || end - start > longestRun else { continue }
            start = end - 1
            kept.append(self[start])
        }
        return kept + suffix(1)
    }
}
