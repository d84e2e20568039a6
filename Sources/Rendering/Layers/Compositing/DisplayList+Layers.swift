import FingertipGeometry
import FingertipGraphics
import FingertipRaster

// These recurse, so whatever needs room on the stack is left to functions that do not.
@MainActor
extension DisplayList {
    /// Lists what is wanted of a layer, in its own coordinates.
    init(of layer: CALayer, from view: Viewpoint) {
        self.init()
        add(layer, projection: nil, from: view)
    }

    /// Lists a layer as it looks before it is flattened and faded.
    init(unflattened layer: CALayer, from view: Viewpoint) {
        self.init()
        addMasked(layer, from: view, opacity: 1)
    }

    /// Lists what casts a layer's shadow.
    init(casterOf layer: CALayer, from view: Viewpoint) {
        self.init()
        addParts(of: layer, from: view, opacity: 1)
    }

    /// Adds a layer's contents and sublayers.
    mutating func addInsides(of layer: CALayer, from view: Viewpoint, opacity: CGFloat) {
        addContents(of: layer, from: view, opacity: opacity)
        add(layer.paintedSublayers, of: layer, from: view)
    }

    private mutating func add(_ sublayers: [CALayer], of layer: CALayer, from view: Viewpoint) {
        guard !sublayers.isEmpty else { return }
        let (transform, wanted) = view.lookingAtSublayers(of: layer)
        for sublayer in sublayers {
            if view.stop?.isReached(at: sublayer) == true { return }
            guard sublayer.shown.extent.intersects(wanted), let inner = view.looking(at: sublayer, through: transform)
            else { continue }
            add(sublayer, projection: sublayer.shown.projection, from: inner)
        }
    }

    private mutating func add(_ layer: CALayer, projection: Projection?, from view: Viewpoint) {
        guard layer.isVisible, view.transform.isInvertible else { return }
        guard layer.shown.flattening == nil else { return addFlattened(layer, projection: projection, from: view) }
        layer.drawIfPutOff()
        guard let tint = layer.groupTint else { return addMasked(layer, from: view, opacity: layer.shownOpacity) }
        var group = DisplayList()
        group.addMasked(layer, from: view.apart, opacity: 1)
        append(.group(group, tint: tint), in: group.extents)
    }

    private mutating func addMasked(_ layer: CALayer, from view: Viewpoint, opacity: CGFloat) {
        guard layer.shown.mask == nil else { return addThroughMask(layer, from: view, opacity: opacity) }
        addShadow(of: layer, from: view, opacity: opacity)
        addParts(of: layer, from: view, opacity: opacity)
    }

    private mutating func addThroughMask(_ layer: CALayer, from view: Viewpoint, opacity: CGFloat) {
        var weights = DisplayList()
        weights.add(layer.shown.mask.map { [$0] } ?? [], of: layer, from: view.apart)
        var parts = DisplayList()
        let inner = view.over(self, within: weights.extents)
        parts.addShadow(of: layer, from: inner, opacity: opacity)
        parts.addParts(of: layer, from: inner, opacity: opacity)
        append(Mix(parts, by: weights), in: parts.extents)
    }

    private mutating func addParts(of layer: CALayer, from view: Viewpoint, opacity: CGFloat) {
        addBackground(of: layer, from: view, opacity: opacity)
        switch view.clip(of: layer) {
        case .none: addKeepingInsides(of: layer, from: view, opacity: opacity)
        case .box(let box): addKeepingInsides(of: layer, from: view.within(box), opacity: opacity)
        case .shape(let box):
            var insides = DisplayList()
            insides.addKeepingInsides(of: layer, from: view.over(self, within: box), opacity: opacity)
            append(insides, within: view.silhouette(of: layer))
        }
        if view.stop?.isPassed != true { addBorder(of: layer, from: view, opacity: opacity) }
    }
}

@MainActor
extension DisplayList {
    private mutating func addFlattened(_ layer: CALayer, projection: Projection?, from view: Viewpoint) {
        let costBefore = cost
        defer { FrameProfile.current?.note(cost: cost - costBefore, of: layer) }
        let toPixels = projection?.concatenating(view.transform) ?? Projection(view.transform)
        let picture = layer.shown.flattening?.picture
        if let transition = layer.shown.transition {
            append(transition, new: picture, in: layer.shown.style.bounds, through: toPixels, clip: view.clip)
        } else if let picture {
            append(picture, through: toPixels, tint: layer.shownTint, in: view.clip)
        }
    }

    private mutating func addShadow(of layer: CALayer, from view: Viewpoint, opacity: CGFloat) {
        guard let shadow = layer.shown.shadow, let picture = shadow.picture else { return }
        let costBefore = cost
        defer { FrameProfile.current?.note(cost: cost - costBefore, of: layer) }
        append(
            picture, through: Projection(view.transform), tint: Pixel(fadingTo: opacity * shadow.opacity), in: view.clip
        )
    }

    private mutating func addBackground(of layer: CALayer, from view: Viewpoint, opacity: CGFloat) {
        guard let color = layer.shown.style.visibleBackground else { return }
        let costBefore = cost
        defer { FrameProfile.current?.note(cost: cost - costBefore, of: layer) }
        guard color.pattern == nil else { return addPattern(of: color, behind: layer, from: view, opacity: opacity) }
        fill(view.silhouette(of: layer), with: color.pixel(opacity: opacity), in: view.clip)
    }

    private mutating func addPattern(of color: CGColor, behind layer: CALayer, from view: Viewpoint, opacity: CGFloat) {
        let bounds = layer.shown.style.bounds
        guard let sheet = color.pattern?.sheet(covering: bounds, scale: layer.shown.scale ?? 1, color: color),
            let picture = Picture(
                .image(sheet), placement: CGAffineTransform(mapping: sheet.bitmap.bounds.rect, onto: bounds))
        else { return }
        var background = DisplayList()
        background.append(
            picture, through: Projection(view.transform), tint: Pixel(fadingTo: opacity * color.alpha), in: view.clip)
        append(background, within: view.silhouette(of: layer))
    }

    private mutating func addContents(of layer: CALayer, from view: Viewpoint, opacity: CGFloat) {
        layer.drawIfPutOff()
        guard let picture = layer.shown.picture else { return }
        // A photo is decoded here.
        FrameProfile.current?.enter(.compositing, of: layer)
        let costBefore = cost
        defer {
            FrameProfile.current?.leave()
            FrameProfile.current?.note(cost: cost - costBefore, of: layer)
        }
        let toPixels = Projection(view.transform)
        guard layer.shown.roundsPicture else {
            return append(picture, through: toPixels, tint: Pixel(fadingTo: opacity), in: view.clip)
        }
        var contents = DisplayList()
        contents.append(picture, through: toPixels, tint: Pixel(fadingTo: opacity), in: view.clip)
        append(contents, within: view.silhouette(of: layer))
    }

    private mutating func addBorder(of layer: CALayer, from view: Viewpoint, opacity: CGFloat) {
        guard let color = layer.shown.style.visibleBorder else { return }
        stroke(
            view.silhouette(of: layer), width: layer.shown.style.borderWidth, with: color.pixel(opacity: opacity),
            in: view.clip)
    }
}

extension CALayer {
    fileprivate var isVisible: Bool { !shown.style.isInvisible }
    fileprivate var shownOpacity: CGFloat { min(shown.style.opacity, 1) }
    /// Only the instances of a replicator have a tint of their own, and they are never faded.
    fileprivate var shownTint: Pixel { shown.tint == .white ? Pixel(fadingTo: shownOpacity) : shown.tint }

    /// Parts that overlap must be faded together, or each would show through the next. Nil if there is no such need.
    fileprivate var groupTint: Pixel? {
        guard shown.tint == .white else { return shown.tint }
        guard shownOpacity < 1 else { return nil }
        let parts = [
            shown.shadow != nil, shown.style.visibleBackground != nil, shown.picture != nil,
            shown.style.visibleBorder != nil,
        ]
        return !paintedSublayers.isEmpty || parts.count(where: \.self) > 1 ? shownTint : nil
    }
}
