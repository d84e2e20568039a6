import FingertipCollections
import FingertipPosix

/// What of a layer is still to be laid out. Like `PendingWork`, it is listed along the path from the root.
struct PendingLayout {
    var isNeeded = true
    /// Whether the layer is in its superlayer's `sublayers` below.
    var isListed = true
    var sublayers = OrderedObjects<CALayer>()
    /// How many calls of `layoutSublayers()` are under way, one within the other.
    var nesting = 0
    /// Set from the moment that they nest too deep until the outermost returns.
    var isRunaway = false
    /// Whether `LateLayout` has it.
    var isPutOff = false
}

extension CALayer {
    /// A layout that keeps asking for another gets this many a frame.
    private static let layoutPassLimit = 16
    /// A layout that starts itself again from within gets this many, and is then stopped.
    private static let layoutNestingLimit = 32

    package func layOutUntilSettled(skipsWhatIsPutOff: Bool = false) {
        for _ in 0..<Self.layoutPassLimit where layout.isListed { layOutOnce(skipsWhatIsPutOff: skipsWhatIsPutOff) }
    }

    func listForLayout() {
        guard !layout.isListed else { return }
        layout.isListed = true
        superlayer?.layout.sublayers.append(self)
        superlayer?.listForLayout()
    }

    private func layOutOnce(skipsWhatIsPutOff: Bool) {
        if skipsWhatIsPutOff, layout.isPutOff { return }
        if layout.isNeeded { layOutOwnSublayers() }
        for sublayer in layout.sublayers.read() where sublayer.superlayer === self {
            sublayer.layOutOnce(skipsWhatIsPutOff: skipsWhatIsPutOff)
        }
        guard layout.isListed, !layout.isNeeded, layout.sublayers.isEmpty else { return }
        layout.isListed = false
        superlayer?.layout.sublayers.remove(self)
    }

    private func layOutOwnSublayers() {
        layout.isNeeded = false
        guard !layout.isRunaway else { return }
        guard layout.nesting < Self.layoutNestingLimit else { return stopRunawayLayout() }
        layout.nesting += 1
        FrameProfile.current?.enter(.layout, of: self)
        layoutSublayers()
        FrameProfile.current?.leave()
        layout.nesting -= 1
        if layout.nesting == 0, layout.isRunaway {
            layout.isRunaway = false
            layout.isNeeded = false
        }
    }

    private func stopRunawayLayout() {
        layout.isRunaway = true
        let name = owner?.nameForUser ?? "\(type(of: self))"
        Program.warn(
            "the layout of \(name) never settles, and was stopped: it changes its own size or asks for layout, and then calls layoutIfNeeded()"
        )
    }
}
