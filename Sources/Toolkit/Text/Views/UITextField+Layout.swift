extension UITextField {
    static let clearButtonWidth: CGFloat = 36
    static let placeholderColor = UIColor.pair(0x3C3C43, 0xEBEBF5, alphas: (0.4, 0.4))

    var padding: CGFloat { borderStyle == .none ? 0 : 8 }

    func shows(_ mode: ViewMode) -> Bool {
        mode == .always || mode == (isEditing && hasText ? .whileEditing : .unlessEditing)
    }

    var showsLeftView: Bool { leftView != nil && shows(leftViewMode) }
    var showsRightView: Bool { rightView != nil && shows(rightViewMode) }
    var showsClearButton: Bool { hasText && isEnabled && !showsRightView && shows(clearButtonMode) }

    func roomForText(in bounds: CGRect) -> CGRect {
        let left = showsLeftView ? mirrored(leftViewRect(forBounds: bounds)).maxX : bounds.minX
        var right = bounds.maxX - padding
        if showsRightView { right = mirrored(rightViewRect(forBounds: bounds)).minX - padding }
        if showsClearButton { right = mirrored(clearButtonRect(forBounds: bounds)).minX }
        return mirrored(
            CGRect(x: left + padding, y: bounds.minY, width: max(0, right - left - padding), height: bounds.height))
    }

    var fittingSize: CGSize {
        layOutLabel()
        let text = label.sizeThatFits(.zero)
        let height = max(text.height, textEditor.document.shown.font.lineHeight.rounded(.up))
        let parts = bounds.width - roomForText(in: bounds).width
        return CGSize(
            width: text.width + TextGeometry.caretWidth + max(parts, 2 * padding),
            height: borderStyle == .none ? height : max(44, height + padding))
    }

    func place(_ view: UIView?, at edge: CGRectEdge, of bounds: CGRect) -> CGRect {
        guard let view else { return .zero }
        let size = view.bounds.isEmpty ? view.sizeThatFits(bounds.size) : view.bounds.size
        return CGRect(center: bounds.divided(atDistance: size.width, from: edge).slice.middle, size: size)
    }

    func layOutParts() {
        layOutBorder()
        leftView?.isHidden = !showsLeftView
        leftView?.frame = leftViewRect(forBounds: bounds)
        rightView?.isHidden = !showsRightView
        rightView?.frame = rightViewRect(forBounds: bounds)
        clearButton.isHidden = !showsClearButton
        clearButton.frame = clearButtonRect(forBounds: bounds)
        layOutLabel()
        layOutCanvas()
    }

    func replace(_ old: UIView?, with new: UIView?) {
        guard old !== new else { return }
        old?.removeFromSuperview()
        if let new { addSubview(new) }
        setNeedsLayout()
    }

    private func layOutBorder() {
        border.image = borderStyle == .roundedRect ? nil : (isEnabled ? nil : disabledBackground) ?? background
        border.isHidden = borderStyle == .none && border.image == nil
        border.frame = borderRect(forBounds: bounds)
        border.backgroundColor = borderStyle == .roundedRect ? backgroundColor ?? .systemBackground : nil
        border.layer.cornerRadius = borderStyle == .roundedRect ? max(6, layer.cornerRadius) : 0
        border.layer.borderWidth = border.image == nil ? 1 : 0
        let colors: [BorderStyle: UIColor] = [.line: .label, .bezel: .gray]
        border.layer.borderColor =
            (colors[borderStyle] ?? (isEditing ? tintColor : .pair(0xCCCCCC, 0x48484A))).cgColor
    }

    /// The label shows the placeholder, or the text while it is not being edited.
    private func layOutLabel() {
        var shown = textEditor.document.shown
        shown.content = hasText ? textEditor.canvas.shownText : placeholderText ?? StyledText()
        if !hasText { shown.content.restyle { $0.color = $0.color ?? Self.placeholderColor } }
        shown.lineBreakMode = .byTruncatingTail
        if label.shown != shown {
            label.text = shown.content.string
            label.shown = shown
        }
        label.isHidden = isEditing && hasText
        label.alpha = isEnabled ? 1 : 0.5
        label.adjustsFontSizeToFitWidth = adjustsFontSizeToFitWidth
        label.minimumScaleFactor = minimumFontSize / shown.font.pointSize
        label.frame = hasText ? textRect(forBounds: bounds) : placeholderRect(forBounds: bounds)
    }

    private func layOutCanvas() {
        let canvas = textEditor.canvas
        canvas.isHidden = !isEditing
        canvas.frame = isEditing ? editingRect(forBounds: bounds) : textRect(forBounds: bounds)
        let geometry = canvas.geometry
        let line = geometry.line(at: textEditor.document.selection.head)
        let overflow = geometry.width - canvas.bounds.width
        scrolledDistance = isEditing ? scrolledDistance.clamped(to: 0...overflow) : line.readsFromRight ? overflow : 0
        canvas.bounds.origin = CGPoint(x: scrolledDistance, y: (line.top + line.bottom - canvas.bounds.height) / 2)
        canvas.visibleRect = canvas.bounds
        canvas.setNeedsLayout()
    }
}
