import FingertipGeometry

/// A premultiplied ARGB pixel.
package typealias Pixel = UInt32

extension Pixel {
    package static var black: Pixel { 0xff00_0000 }
    /// As a tint, it changes nothing.
    package static var white: Pixel { 0xffff_ffff }

    /// Makes the tint that fades to an opacity between 0 and 1.
    package init(fadingTo opacity: Double) { self = Pixel(opacity.clamped(to: 0...1) * 255 + 0.5) * 0x0101_0101 }

    package var isOpaque: Bool { self >= .black }
}
