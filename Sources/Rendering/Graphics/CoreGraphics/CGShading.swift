// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

import FingertipGeometry

public typealias CGFunctionEvaluateCallback = (
    UnsafeMutableRawPointer?, UnsafePointer<CGFloat>, UnsafeMutablePointer<CGFloat>
) -> Void
public typealias CGFunctionReleaseInfoCallback = (UnsafeMutableRawPointer?) -> Void

public struct CGFunctionCallbacks {
    public var version: UInt32
    public var evaluate: CGFunctionEvaluateCallback?
    public var releaseInfo: CGFunctionReleaseInfoCallback?

    public init(version: UInt32, evaluate: CGFunctionEvaluateCallback?, releaseInfo: CGFunctionReleaseInfoCallback?) {
        self.version = version
        self.evaluate = evaluate
        self.releaseInfo = releaseInfo
    }
}

/// Gives the components of a colour for one number.
public final class CGFunction {
    private let info: UnsafeMutableRawPointer?
    private let callbacks: CGFunctionCallbacks
    private let start, end: CGFloat

    public init?(
        info: UnsafeMutableRawPointer?, domainDimension: Int, domain: UnsafePointer<CGFloat>?, rangeDimension: Int,
        range: UnsafePointer<CGFloat>?, callbacks: UnsafePointer<CGFunctionCallbacks>
    ) {
        guard domainDimension == 1, (1...5).contains(rangeDimension) else { return nil }
        self.info = info
        self.callbacks = callbacks.pointee
        start = domain?[0] ?? 0
        end = domain?[1] ?? 1
    }

    deinit { callbacks.releaseInfo?(info) }

    /// Asks it for as many colours as a pixel can tell apart.
    fileprivate func gradient(in space: CGColorSpace) -> CGGradient? {
        let colors = (0...255).compactMap { step in
            var components = [CGFloat](repeating: 1, count: 5)
            callbacks.evaluate?(info, [start + (end - start) * CGFloat(step) / 255], &components)
            return CGColor(colorSpace: space, components: components)
        }
        return CGGradient(colors: colors, locations: nil)
    }
}

/// A gradient whose colours a function gives, with its place.
public final class CGShading {
    fileprivate let draw: (CGContext) -> Void

    public init?(
        axialSpace space: CGColorSpace, start: CGPoint, end: CGPoint, function: CGFunction, extendStart: Bool,
        extendEnd: Bool
    ) {
        guard let gradient = function.gradient(in: space) else { return nil }
        draw = {
            $0.drawLinearGradient(gradient, start: start, end: end, options: Self.options(extendStart, extendEnd))
        }
    }

    public init?(
        radialSpace space: CGColorSpace, start: CGPoint, startRadius: CGFloat, end: CGPoint, endRadius: CGFloat,
        function: CGFunction, extendStart: Bool, extendEnd: Bool
    ) {
        guard let gradient = function.gradient(in: space) else { return nil }
        draw = {
            $0.drawRadialGradient(
                gradient, startCenter: start, startRadius: startRadius, endCenter: end, endRadius: endRadius,
                options: Self.options(extendStart, extendEnd))
        }
    }

    private static func options(_ before: Bool, _ after: Bool) -> CGGradientDrawingOptions {
        [before ? .drawsBeforeStartLocation : [], after ? .drawsAfterEndLocation : []]
    }
}

extension CGContext {
    /// Fills the clip with a shading.
    public func drawShading(_ shading: CGShading) { shading.draw(self) }
}
