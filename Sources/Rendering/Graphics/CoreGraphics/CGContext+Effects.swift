import FingertipGeometry
import FingertipRaster

extension CGContext {
    /// In pixels.
    struct Shadow {
        let dx, dy: Int
        let deviation: CGFloat
        let color: CGColor
    }

    /// Gives all that is drawn a shadow, or for a nil colour none. The transform affects neither offset nor blur.
    public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1 / 3)) {
        let shift = offset.applying(baseTransform)
        let range = -PixelBox.limit...PixelBox.limit
        state.shadow = color.map {
            Shadow(
                dx: Int(shift.width.clamped(to: range).rounded()), dy: Int(shift.height.clamped(to: range).rounded()),
                deviation: (blur * abs(baseTransform.a) / 2).clamped(to: 0...256), color: $0)
        }
    }

    /// If so, what lies outside the clip may still show in it.
    package var castsShadow: Bool { state.shadow != nil }

    /// Gathers what is drawn from now on, so that the present alpha, blend mode and shadow apply to it as a whole.
    public func beginTransparencyLayer(auxiliaryInfo: Never?) {
        coveredLayers.append((bitmap, state))
        bitmap = nil
        state.alpha = 1
        state.blendMode = .normal
        state.shadow = nil
        state.clipOutlines = []
        state.clipMask = nil
    }

    /// Does the same, for what lies within a rectangle.
    public func beginTransparencyLayer(in rect: CGRect, auxiliaryInfo: Never?) {
        beginTransparencyLayer(auxiliaryInfo: nil)
        clip(to: rect)
    }

    /// Draws what was gathered, and restores the drawing state.
    public func endTransparencyLayer() {
        guard let covered = coveredLayers.popLast() else { return }
        let gathered = bitmap
        bitmap = covered.bitmap
        state = covered.state
        if let gathered { draw(gathered, through: ctm.inverted()) }
    }

    /// Draws the shadow, if there is one, of what `drawing` puts within `area`, which is in pixels.
    func castShadow(from area: @autoclosure () -> CGRect, of drawing: (CGContext) -> Void) {
        guard let shadow = state.shadow else { return }
        let reach = Int((shadow.deviation * Bitmap.blurReach).rounded(.up)) + 1
        let seen = state.clipBox.offset(dx: -shadow.dx, dy: -shadow.dy)
        let box = PixelBox(enclosing: area()).grown(by: reach).intersection(seen.grown(by: reach))
        let caster = CGContext(bounds: box, transform: ctm)
        caster.state = state
        caster.currentPath = currentPath
        caster.state.shadow = nil
        caster.state.blendMode = .normal
        caster.state.clipBox = box
        caster.state.clipOutlines = []
        caster.state.clipMask = nil
        drawing(caster)
        caster.bitmap?.blur(deviation: shadow.deviation)
        guard let shade = caster.bitmap?.silhouette(in: shadow.color.pixel()) else { return }
        saveGState()
        state.shadow = nil
        state.alpha = 1
        state.transform = CGAffineTransform(translationX: CGFloat(shadow.dx), y: CGFloat(shadow.dy))
        draw(shade, through: .identity)
        restoreGState()
    }
}
