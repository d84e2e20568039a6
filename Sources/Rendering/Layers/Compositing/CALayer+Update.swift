import FingertipCollections
import FingertipGeometry
import FingertipRaster

// `update` and `prepareSubtree` recurse, so whatever needs room on the stack has a function of its own.
extension CALayer {
    /// Does the pending work of this layer and those in it, and reports what that changes on the screen.
    func update(scale: CGFloat, lens: CATransform3D?, damage: DamageSink) {
        // Cleared first: drawing code may ask for more, which then waits for the next frame.
        var work = PendingWork(isListed: false, appearance: false, ownParts: false)
        swap(&work, &pending)
        defer { pending.takeStorage(of: &work) }

        let isRescaled = shown.scale != scale
        let hadLens = shown.lens != nil
        let isAllDamaged = work.appearance || isRescaled || contentsSource.needsFullDisplay || changesAsAWhole
        let onlyRedraws = isAllDamaged && !isRescaled && changesOnlyItsPicture(work)
        if isAllDamaged { addDamage(to: damage, ofPictureAlone: onlyRedraws) }
        // Before drawing: a change that drawing code makes belongs to the next frame, with its damage.
        if isAllDamaged { takePresentedValues(of: self, lens: lens) }
        let repaired = isAllDamaged || work.ownParts ? refreshOwnParts(scale: scale) : nil
        let inner = damage.entering(self, repaired: repaired, isAllDamaged: isAllDamaged)

        let movesAll = isRescaled || (work.appearance && (hadLens || shown.lens != nil))
        let outdated = movesAll ? dependents : work.sublayers.read()
        let kept = keptPixels
        for rect in work.vacated {
            inner.add(rect)
            kept?.invalidate(rect)
        }
        var changed = CGRect.null
        var needsArranging = shown.sublayers != nil || spreadsChanges
        for sublayer in outdated where sublayer.superlayer === self {
            if movesAll { sublayer.pending.appearance = true }
            kept?.invalidate(sublayer.shown.extent)
            sublayer.update(scale: scale, lens: sublayer === maskLayer ? nil : shown.lens, damage: inner)
            kept?.invalidate(sublayer.shown.extent)
            changed = changed.union(sublayer.shown.extent)
            if sublayer.shown.depth != 0 { needsArranging = true }
        }
        if !outdated.isEmpty || !work.vacated.isEmpty { shown.insidesRevision += 1 }
        if needsArranging { shown.sublayers = arrangeSublayers(scale: scale) }

        if isAllDamaged {
            finishShowing(scale: scale)
            addDamage(to: damage, ofPictureAlone: onlyRedraws && !changesAsAWhole)
        } else {
            // Growing is enough, and spares a look at every sublayer.
            shown.extent = shown.extent.union(extent(covering: changed))
        }
    }

    /// Makes a subtree ready to be drawn elsewhere. Its work stays pending, so the screen still catches up.
    func prepareSubtree(scale: CGFloat, isForced: Bool = false) {
        // A layer whose drawing renders that same layer gets what it drew before.
        guard !contentsSource.isDrawing, isForced || pending.isListed || shown.scale != scale else { return }
        // The old extent is about to be forgotten.
        if let superlayer, !shown.extent.isNull { superlayer.pending.vacated.append(shown.extent) }
        appearanceChanged()
        let hadLens = shown.lens != nil
        takePresentedValues(of: self, lens: isBehindLens ? superlayer?.shown.lens : nil)
        _ = refreshOwnParts(scale: scale)
        for sublayer in dependents { sublayer.prepareSubtree(scale: scale, isForced: hadLens || shown.lens != nil) }
        if !dependents.isEmpty || !pending.vacated.isEmpty { shown.insidesRevision += 1 }
        shown.sublayers = arrangeSublayers(scale: scale)
        finishShowing(scale: scale)
    }

    /// Call it before a look at `shown.picture` that is to be painted.
    final func drawIfPutOff() {
        guard contentsSource.isPutOff else { return }
        FrameProfile.current?.enter(.drawing, of: self)
        defer { FrameProfile.current?.leave() }
        displayForFrame()
        shown.picture = picture(in: shown.style.bounds)
    }

    /// The contents changed, or all that is in the layer.
    func insidesDidChange() {
        shown.insidesRevision += 1
        keptPixels?.invalidateAll()
    }

    private func displayForFrame() {
        contentsSource.isBeingRefreshed = true
        display()
        contentsSource.isBeingRefreshed = false
    }

    /// As when a label gets another text, which may be far smaller than the label.
    private func changesOnlyItsPicture(_ work: borrowing PendingWork) -> Bool {
        // A translucent layer that gains or loses its picture may be faded in another way.
        !work.appearance && work.sublayers.isEmpty && work.vacated.isEmpty && !changesAsAWhole
            && shown.style.opacity >= 1
    }

    private func addDamage(to damage: DamageSink, ofPictureAlone isOfPicture: Bool) {
        guard isOfPicture, !contentsSource.isPutOff else { return damage.add(shown.extent) }
        if let ink = shown.picture?.inkedRect, !ink.isNull {
            damage.add(extent(covering: ink).intersection(shown.extent))
        }
    }

    private var changesAsAWhole: Bool {
        // With its first sublayer, a translucent layer comes to be faded as a group, which rounds differently.
        let regroups = shown.style.opacity < 1 && shown.hasSublayers == children.isEmpty
        return shown.shadow != nil || shown.flattening != nil || spreadsChanges || regroups
    }

    /// Returns the part of the drawing that was drawn again, unless it was all of it.
    private func refreshOwnParts(scale: CGFloat) -> Region? {
        FrameProfile.current?.enter(.drawing, of: self)
        defer { FrameProfile.current?.leave() }
        let drawsAll = contentsSource.needsFullDisplay || (contentsSource.drawing != nil && shown.scale != scale)
        shown.scale = scale
        contentsSource.needsFullDisplay = false
        if drawsAll, contentsSource.mayDrawLate, contentsSource.drawing == nil {
            contentsSource.isPutOff = true
            insidesDidChange()
        } else if drawsAll {
            displayForFrame()
        }
        let repaired = drawsAll ? nil : contentsSource.drawing?.repair(drawing: self)

        let picture = picture(in: shown.style.bounds)
        if repaired != nil || picture != shown.picture || maskLayer !== shown.mask { insidesDidChange() }
        shown.picture = picture
        shown.mask = maskLayer
        shown.hasSublayers = !children.isEmpty
        return repaired
    }
}
