import CFingertipPango
import FingertipGeometry
import FingertipGraphics

extension StyledText {
    /// Gives a layout the text and its attributes.
    func fill(_ layout: OpaquePointer, defaultFont: UIFont) {
        // Pango's text would end at a NUL.
        let text =
            string.utf8.contains(0) ? String(decoding: string.utf8.map { $0 == 0 ? 32 : $0 }, as: UTF8.self) : string
        pango_layout_set_text(layout, text, -1)
        (runs.first?.attributes.font ?? defaultFont).withDescription { pango_layout_set_font_description(layout, $0) }
        let list = pango_attr_list_new()
        defer { pango_attr_list_unref(list) }
        // Pango would also put a hyphen into a word that is broken only for being too long.
        if !string.unicodeScalars.contains("\u{ad}") { pango_attr_list_insert(list, pango_attr_insert_hyphens_new(0)) }
        for run in runs {
            for case let attribute? in run.attributes.pangoAttributes(defaultFont: defaultFont) {
                attribute.pointee.start_index = UInt32(run.range.lowerBound)
                attribute.pointee.end_index = UInt32(run.range.upperBound)
                pango_attr_list_insert(list, attribute)
            }
        }
        pango_layout_set_attributes(layout, list)
    }

    /// Whether its first letter is of a script that is written from the right, or nil if it has none.
    var startsFromRight: Bool? {
        // Of ASCII, only the letters have a direction.
        guard let first = string.utf8.first(where: { $0.isASCIILetter || !UTF8.isASCII($0) }) else { return nil }
        if first.isASCIILetter { return false }
        let direction = pango_find_base_dir(string, -1)
        return direction == PANGO_DIRECTION_NEUTRAL ? nil : direction == PANGO_DIRECTION_RTL
    }
}

extension TextAttributes {
    private static let shifts: ClosedRange<CGFloat> = -4096...4096

    fileprivate func pangoAttributes(defaultFont: UIFont) -> [UnsafeMutablePointer<PangoAttribute>?] {
        let font = font(or: defaultFont)
        var list = [font.withDescription(pango_attr_font_desc_new)]
        // Inter would turn "->" into an arrow, and the x of "3x4" into a cross.
        let features = (font.face.hasTabularDigits ? ["tnum"] : []) + (font.face.isSystem ? ["calt=0"] : [])
        if !features.isEmpty { list.append(pango_attr_font_features_new(features.joined(separator: ","))) }
        if let bounds = attachment?.bounds(beside: font) {
            var rect = PangoRectangle(
                x: 0, y: (-bounds.maxY).pangoUnits, width: bounds.width.pangoUnits, height: bounds.height.pangoUnits)
            var ink = rect
            return list + [pango_attr_shape_new(&ink, &rect)]
        }
        if intent.contains(.strikethrough) { list.append(pango_attr_strikethrough_new(1)) }
        if let color {
            list += [color.pango(pango_attr_foreground_new), pango_attr_foreground_alpha_new(color.pangoAlpha)]
        }
        if let background {
            list += [
                background.pango(pango_attr_background_new), pango_attr_background_alpha_new(background.pangoAlpha),
            ]
        }
        if let underline {
            list.append(pango_attr_underline_new(underline.isDouble ? PANGO_UNDERLINE_DOUBLE : PANGO_UNDERLINE_SINGLE))
            list.append(underline.color?.pango(pango_attr_underline_color_new))
        }
        if let strike {
            list += [pango_attr_strikethrough_new(1), strike.color?.pango(pango_attr_strikethrough_color_new)]
        }
        let spacing = (kern ?? 0).clamped(to: Self.shifts) + font.face.tracking(atSize: font.pointSize)
        if spacing != 0 { list.append(pango_attr_letter_spacing_new(spacing.pangoUnits)) }
        if kern == 0 { list.append(pango_attr_font_features_new("kern=0")) }
        if baselineOffset != 0 { list.append(pango_attr_rise_new(rise.pangoUnits)) }
        return list
    }

    var rise: CGFloat { baselineOffset.clamped(to: Self.shifts) }
}

extension UIColor {
    fileprivate func pango<Result>(_ make: (UInt16, UInt16, UInt16) -> Result) -> Result {
        let parts = cgColor
        return make(Self.sixteenBits(parts.red), Self.sixteenBits(parts.green), Self.sixteenBits(parts.blue))
    }

    /// To Pango, 0 means that none was given.
    fileprivate var pangoAlpha: UInt16 { max(1, Self.sixteenBits(cgColor.alpha)) }

    private static func sixteenBits(_ component: CGFloat) -> UInt16 { UInt16((component * 65535).rounded()) }
}
