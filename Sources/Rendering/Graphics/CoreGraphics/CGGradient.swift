import CFingertipCairo
import FingertipGeometry
import Glibc

/// What Core Graphics takes an array as.
public typealias CFArray = [Any]

/// Whether a gradient goes on past its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt32

    /// Makes a set from its bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The first colour fills all before the start; the last all after the end.
    public static let drawsBeforeStartLocation = Self(rawValue: 1), drawsAfterEndLocation = Self(rawValue: 2)
}

/// Colours that pass into each other.
public final class CGGradient: Sendable {
    private typealias Stop = (location: CGFloat, color: CGColor)

    /// Runs from 0 to 1.
    private let stops: [Stop]

    /// Makes a gradient of `CGColor`s, each at its location between 0 and 1 or else evenly spread. It is nil if there
    /// is no colour, or something else among them.
    public convenience init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        guard let colors = colors as? [CGColor] else { return nil }
        self.init(
            colors: colors, locations: locations.map { Array(UnsafeBufferPointer(start: $0, count: colors.count)) })
    }

    /// Makes a gradient of `count` colours from their components in a colour space, each followed by its alpha.
    public convenience init?(
        colorSpace space: CGColorSpace, colorComponents components: UnsafePointer<CGFloat>,
        locations: UnsafePointer<CGFloat>?, count: Int
    ) {
        let colors = (0..<max(0, count)).compactMap {
            CGColor(colorSpace: space, components: components + $0 * (space.numberOfComponents + 1))
        }
        self.init(colorsSpace: space, colors: colors, locations: locations)
    }

    /// Locations may lie outside 0 to 1, as those of a layer do while a shimmer passes over it.
    package init?(colors: [CGColor], locations: [CGFloat]?) {
        guard !colors.isEmpty else { return nil }
        let places = locations ?? colors.indices.map { CGFloat($0) / CGFloat(max(1, colors.count - 1)) }
        let all: [Stop] = zip(places.map { $0.clamped(to: -1e9...1e9) }, colors).sorted { $0.0 < $1.0 }
        stops =
            [(0, Self.color(at: 0, among: all))] + all.filter { (0...1).contains($0.location) } + [
                (1, Self.color(at: 1, among: all))
            ]
    }

    /// Adds the colours to a cairo pattern that repeats its ends for ever.
    fileprivate func addStops(to pattern: OpaquePointer?, options: CGGradientDrawingOptions) {
        let before: [Stop] = options.contains(.drawsBeforeStartLocation) ? [] : [(0, .clear)]
        let after: [Stop] = options.contains(.drawsAfterEndLocation) ? [] : [(1, .clear)]
        for (location, color) in before + stops + after {
            cairo_pattern_add_color_stop_rgba(pattern, location, color.red, color.green, color.blue, color.alpha)
        }
    }

    /// Adds narrow sectors of a circle of radius 1 to a mesh, since cairo has no conic pattern.
    fileprivate func addSectors(to mesh: OpaquePointer?) {
        for (from, to) in zip(stops, stops.dropFirst()) where to.location > from.location {
            let count = Int(((to.location - from.location) * 128).rounded(.up))
            let span: CGFloat = to.location - from.location
            let edges = (0...count).map { (step: Int) -> CGFloat in
                from.location + span * CGFloat(step) / CGFloat(count)
            }
            for (start, end) in zip(edges, edges.dropFirst()) {
                cairo_mesh_pattern_begin_patch(mesh)
                cairo_mesh_pattern_move_to(mesh, 0, 0)
                for edge in [start, end] { cairo_mesh_pattern_line_to(mesh, cos(2 * .pi * edge), sin(2 * .pi * edge)) }
                cairo_mesh_pattern_line_to(mesh, 0, 0)
                for (corner, edge) in [start, start, end, end].enumerated() {
                    let color = Self.color(at: edge, among: [from, to])
                    cairo_mesh_pattern_set_corner_color_rgba(
                        mesh, UInt32(corner), color.red, color.green, color.blue, color.alpha)
                }
                cairo_mesh_pattern_end_patch(mesh)
            }
        }
    }

    private static func color(at location: CGFloat, among stops: [Stop]) -> CGColor {
        guard let next = stops.firstIndex(where: { $0.location >= location }) else {
            return stops[stops.count - 1].color
        }
        guard next > 0 else { return stops[0].color }
        let from = stops[next - 1]
        let to = stops[next]
        func mixed(_ channel: KeyPath<CGColor, CGFloat>) -> CGFloat {
            let share = (location - from.location) / (to.location - from.location)
            return from.color[keyPath: channel] * (1 - share) + to.color[keyPath: channel] * share
        }
        return CGColor(red: mixed(\.red), green: mixed(\.green), blue: mixed(\.blue), alpha: mixed(\.alpha))
    }
}

extension CGContext {
    /// Fills the clip with a gradient along a line.
    public func drawLinearGradient(
        _ gradient: CGGradient, start startPoint: CGPoint, end endPoint: CGPoint, options: CGGradientDrawingOptions
    ) {
        guard startPoint.isFinite, endPoint.isFinite else { return }
        let pattern = cairo_pattern_create_linear(startPoint.x, startPoint.y, endPoint.x, endPoint.y)
        defer { cairo_pattern_destroy(pattern) }
        gradient.addStops(to: pattern, options: options)
        cairoFillClip(with: pattern, through: ctm)
    }

    /// Fills the clip with a gradient from one circle to another.
    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: CGGradientDrawingOptions
    ) {
        guard startCenter.isFinite, endCenter.isFinite, startRadius.isFinite, endRadius.isFinite else { return }
        let pattern = cairo_pattern_create_radial(
            startCenter.x, startCenter.y, startRadius, endCenter.x, endCenter.y, endRadius)
        defer { cairo_pattern_destroy(pattern) }
        gradient.addStops(to: pattern, options: options)
        cairoFillClip(with: pattern, through: ctm)
    }

    /// Fills the clip with a gradient that goes once around a point, starting at an angle in radians.
    public func drawConicGradient(_ gradient: CGGradient, center: CGPoint, angle: CGFloat) {
        let area = boundingBoxOfClipPath
        let radius = 1.01 * (area.middle.distance(to: center) + hypot(area.width, area.height) / 2)
        let mesh = cairo_pattern_create_mesh()
        defer { cairo_pattern_destroy(mesh) }
        gradient.addSectors(to: mesh)
        cairoFillClip(
            with: mesh,
            through: ctm.translatedBy(x: center.x, y: center.y).rotated(by: angle).scaledBy(x: radius, y: radius))
    }
}
