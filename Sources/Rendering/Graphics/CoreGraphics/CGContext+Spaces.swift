// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Between the coordinates that you draw in and pixels.
extension CGContext {
    public var userSpaceToDeviceSpaceTransform: CGAffineTransform { ctm }

    public func convertToDeviceSpace(_ point: CGPoint) -> CGPoint { point.applying(ctm) }

    public func convertToDeviceSpace(_ size: CGSize) -> CGSize { size.applying(ctm) }

    public func convertToDeviceSpace(_ rect: CGRect) -> CGRect { rect.applying(ctm) }

    public func convertToUserSpace(_ point: CGPoint) -> CGPoint { point.applying(ctm.inverted()) }

    public func convertToUserSpace(_ size: CGSize) -> CGSize { size.applying(ctm.inverted()) }

    public func convertToUserSpace(_ rect: CGRect) -> CGRect { rect.applying(ctm.inverted()) }
}

// Hints, which a device may ignore. Curves are always smooth, text is always grey at its edges, and nothing is held back.
extension CGContext {
    public func setFlatness(_ flatness: CGFloat) {}

    public func setRenderingIntent(_ intent: CGColorRenderingIntent) {}

    public func setShouldSmoothFonts(_ isOn: Bool) {}

    public func setAllowsFontSmoothing(_ isOn: Bool) {}

    public func setShouldSubpixelPositionFonts(_ isOn: Bool) {}

    public func setAllowsFontSubpixelPositioning(_ isOn: Bool) {}

    public func setShouldSubpixelQuantizeFonts(_ isOn: Bool) {}

    public func setAllowsFontSubpixelQuantization(_ isOn: Bool) {}

    public func flush() {}

    public func synchronize() {}
}
