// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

import CFingertipPango
import FingertipGraphics

// The part of Core Text that draws one line, or single glyphs, into a context. Its y axis points up.

public typealias CTFont = UIFont
public typealias CGGlyph = UInt16

public enum CTFontOrientation: UInt32, Sendable { case `default`, horizontal, vertical }

public let kCTForegroundColorFromContextAttributeName = "CTForegroundColorFromContext"
public let kCTFontAttributeName = NSAttributedString.Key.font.rawValue
public let kCTForegroundColorAttributeName = NSAttributedString.Key.foregroundColor.rawValue

public final class CTLine {
    fileprivate let line: TextLine?
    fileprivate let usesContextColor: Bool

    fileprivate init(_ string: NSAttributedString) {
        var request = TextLayout.Request(string.styledText, font: .systemFont(ofSize: UIFont.smallSystemFontSize))
        request.lineLimit = 1
        line = TextLayout(request).lines.first
        let key = NSAttributedString.Key(kCTForegroundColorFromContextAttributeName)
        usesContextColor = string.length > 0 && string.attribute(key, at: 0, effectiveRange: nil) != nil
    }
}

public func CTLineCreateWithAttributedString(_ string: NSAttributedString) -> CTLine { CTLine(string) }

public func CTLineGetTypographicBounds(
    _ line: CTLine, _ ascent: UnsafeMutablePointer<CGFloat>?, _ descent: UnsafeMutablePointer<CGFloat>?,
    _ leading: UnsafeMutablePointer<CGFloat>?
) -> Double {
    ascent?.pointee = line.line.map { $0.baseline - $0.top } ?? 0
    descent?.pointee = line.line.map { $0.bottom - $0.baseline } ?? 0
    leading?.pointee = 0
    return line.line?.neededWidth ?? 0
}

public func CTLineDraw(_ line: CTLine, _ context: CGContext) {
    guard let shown = line.line else { return }
    let box = CGRect(x: 0, y: shown.top - shown.baseline, width: shown.neededWidth, height: shown.bottom - shown.top)
    context.drawGlyphs(
        within: box.insetBy(dx: -box.height, dy: -box.height), color: line.usesContextColor ? nil : .black
    ) { cairo, isPath in
        cairo_move_to(cairo, 0, 0)
        shown.passage.withLine(shown.index) {
            isPath ? pango_cairo_layout_line_path(cairo, $0) : pango_cairo_show_layout_line(cairo, $0)
        }
    }
    context.textMatrix = context.textMatrix.translatedBy(x: shown.neededWidth, y: 0)
}

public func CTFontCreateWithName(_ name: String, _ size: CGFloat, _ matrix: Never?) -> CTFont {
    UIFont(name: name, size: size) ?? .systemFont(ofSize: size)
}

public func CTFontGetAscent(_ font: CTFont) -> CGFloat { font.ascender }

public func CTFontGetDescent(_ font: CTFont) -> CGFloat { -font.descender }

public func CTFontGetLeading(_ font: CTFont) -> CGFloat { font.leading }

public func CTFontGetSize(_ font: CTFont) -> CGFloat { font.pointSize }

@discardableResult
public func CTFontGetAdvancesForGlyphs(
    _ font: CTFont, _ orientation: CTFontOrientation, _ glyphs: UnsafePointer<CGGlyph>,
    _ advances: UnsafeMutablePointer<CGSize>?, _ count: Int
) -> Double {
    var total = 0.0
    Shaper.use { shaper in
        shaper.withScaledFont(font) { scaled in
            for index in 0..<max(0, count) {
                var extents = cairo_text_extents_t()
                cairo_scaled_font_glyph_extents(
                    scaled, [cairo_glyph_t(index: UInt(glyphs[index]), x: 0, y: 0)], 1, &extents)
                advances?[index] = CGSize(width: extents.x_advance, height: 0)
                total += extents.x_advance
            }
        }
    }
    return total
}

public func CTFontDrawGlyphs(
    _ font: CTFont, _ glyphs: UnsafePointer<CGGlyph>, _ positions: UnsafePointer<CGPoint>, _ count: Int,
    _ context: CGContext
) {
    let placed = (0..<max(0, count)).map {
        cairo_glyph_t(index: UInt(glyphs[$0]), x: positions[$0].x, y: -positions[$0].y)
    }
    let reach = CGSize(width: 4 * font.pointSize, height: 4 * font.pointSize)
    let box = placed.reduce(CGRect.null) { $0.union(CGRect(center: CGPoint(x: $1.x, y: $1.y), size: reach)) }
    context.drawGlyphs(within: box, color: nil) { cairo, isPath in
        Shaper.use { $0.withScaledFont(font) { cairo_set_scaled_font(cairo, $0) } }
        (isPath ? cairo_glyph_path : cairo_show_glyphs)(cairo, placed, Int32(clamping: placed.count))
    }
}
