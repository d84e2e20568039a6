extension TextEditor {
    /// Whether an action makes sense now, and the host has nothing against it.
    func offers(_ action: EditAction) -> Bool {
        allows(action) && host.canPerformAction(selector(for: action), withSender: nil)
    }

    /// Goes through the host's method, which comes back to `perform`.
    func request(_ action: EditAction) {
        if offers(action) { _ = selector(for: action).send(to: host, from: nil, event: nil) }
    }

    func perform(_ action: EditAction) {
        guard allows(action) else { return }
        let range = document.selection.range
        document.endUndoStep()
        defer { document.endUndoStep() }
        switch action {
        case .cut, .copy:
            pasteboard?.string = document.string.text(in: range)
            if action == .cut { change(range, to: "") }
        case .paste:
            if let text = pasteboard?.string { change(rangeToTypeOver, to: text) }
        case .select: select(TextSelection(canvas.geometry.word(near: range.lowerBound)))
        case .selectAll: select(TextSelection(0..<document.length))
        case .toggleBoldface: toggle(.traitBold, in: range)
        case .toggleItalics: toggle(.traitItalic, in: range)
        case .toggleUnderline:
            let rule = typingAttributes.underline == nil ? TextAttributes.Rule() : nil
            restyle(range) { $0.underline = rule }
        }
    }

    /// The start of the range decides which way all of it goes.
    private func toggle(_ trait: UIFontDescriptor.SymbolicTraits, in range: Range<Int>) {
        let base = document.shown.baseFont
        let isWanted = !(typingAttributes.font ?? base).fontDescriptor.symbolicTraits.contains(trait)
        restyle(range) { attributes in
            let old = (attributes.font ?? base).fontDescriptor
            let traits = isWanted ? old.symbolicTraits.union(trait) : old.symbolicTraits.subtracting(trait)
            attributes.font = UIFont(descriptor: old.withSymbolicTraits(traits) ?? old, size: 0)
        }
    }

    private func restyle(_ range: Range<Int>, _ change: (inout TextAttributes) -> Void) {
        var part = document.shown.content[range]
        part.restyle(change)
        document.replace(range, with: part)
        document.select(TextSelection(range))
        didChange(byUser: true)
    }

    private func selector(for action: EditAction) -> Selector { host.selector(for: action).named("\(action):") }

    private var pasteboard: UIPasteboard? { session.map(UIPasteboard.init) }

    private func allows(_ action: EditAction) -> Bool {
        let range = document.selection.range
        switch action {
        case .cut: return allows(.copy) && host.allowsEditing
        case .copy: return !range.isEmpty && !host.isSecret
        case .paste: return host.allowsEditing && pasteboard?.hasStrings == true
        case .select: return range.isEmpty && document.length > 0 && !isSecure
        case .selectAll: return range.count < document.length
        case .toggleBoldface, .toggleItalics, .toggleUnderline:
            return host.allowsEditingTextAttributes && allows(.cut)
        }
    }
}
