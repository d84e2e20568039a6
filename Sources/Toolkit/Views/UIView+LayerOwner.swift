extension UIView: LayerOwner {
    package var nameForUser: String {
        let ownName = "\(type(of: self))"
        return controller.map { "\(ownName), the view of \(type(of: $0))," } ?? ownName
    }

    package func layerDidResize(from oldSize: CGSize) {
        frameDidChange(isResized: true)
        guard autoresizesSubviews else { return }
        for subview in subviews where !subview.autoresizingMask.isEmpty {
            subview.autoresize(from: oldSize, to: bounds.size)
        }
    }

    func layOutLayer() {
        withOwnTraits {
            updatePropertiesIfNeeded()
            controller?.viewWillLayoutSubviews()
            layoutState?.engine?.update()
            layoutSubviews()
            controller?.viewDidLayoutSubviews()
        }
    }

    func frameDidChange(isResized: Bool) {
        layoutState?.frameDidChange()
        if insetState != nil || superview?.insetState != nil { refreshInsets(isResized: isResized) }
    }

    func drawLayer(in context: CGContext) {
        let rect = context.boundingBoxOfClipPath.intersection(bounds)
        // Pixels seldom map back onto the bounds exactly.
        let isWhole = rect.insetBy(dx: -1e-6, dy: -1e-6).contains(bounds)
        UIGraphicsPushContext(context)
        withOwnTraits { draw(isWhole ? bounds : rect) }
        UIGraphicsPopContext()
    }
}
