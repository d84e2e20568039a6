/// How fingers and the mouse place the caret and select.
@MainActor
final class SelectionGestures: UIGestureRecognizerDelegate, UIPointerInteractionDelegate {
    private unowned let editor: TextEditor
    private var tapCount = 1

    /// What stays selected while a drag goes on.
    private var dragBase = 0..<0
    /// From a finger on a handle to the middle of its line.
    private var grip = CGPoint.zero

    init(for editor: TextEditor) { self.editor = editor }

    private var canvas: TextCanvas { editor.canvas }

    func install() {
        let fingers = [UITouch.TouchType.direct, .pencil].map(\.rawValue)
        add(
            UITapGestureRecognizer(target: self, action: Selector { (target: Self) in target.tap }), to: editor.host,
            for: fingers)
        add(
            UILongPressGestureRecognizer(target: self, action: Selector { (target: Self) in target.hold }),
            to: editor.host, for: fingers)
        add(
            drag(Selector { (target: Self) in target.click }), to: editor.host,
            for: [UITouch.TouchType.indirectPointer.rawValue])
        for handle in canvas.handles {
            add(drag(Selector { (target: Self) in target.dragHandle }), to: handle, for: fingers)
        }
        editor.host.addInteraction(UIPointerInteraction(delegate: self))
    }

    func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        tapCount = touch.tapCount
        // The clear button, and views that the app has put inside, keep their touches.
        return editor.host.allowsSelecting && touch.view === recognizer.view
    }

    func pointerInteraction(_ interaction: UIPointerInteraction, styleFor region: UIPointerRegion) -> UIPointerStyle? {
        editor.host.allowsSelecting ? UIPointerStyle(shape: .verticalBeam(length: 20)) : nil
    }

    private func drag(_ action: Selector) -> UIGestureRecognizer {
        let recognizer = UILongPressGestureRecognizer(target: self, action: action)
        recognizer.minimumPressDuration = 0
        return recognizer
    }

    private func add(_ recognizer: UIGestureRecognizer, to view: UIView, for types: [Int]) {
        recognizer.allowedTouchTypes = types
        recognizer.delegate = self
        view.addGestureRecognizer(recognizer)
    }

    /// Returns what one, two or three taps at a point select.
    private func unit(at point: CGPoint, taps: Int) -> Range<Int> {
        let place = canvas.geometry.place(nearestTo: point)
        switch taps {
        case ...1: return Range(at: place)
        case 2: return canvas.geometry.word(at: point)
        default: return editor.document.string.paragraph(at: place)
        }
    }

    /// Selects before the keyboard comes, which may scroll to the selection.
    private func focus(on range: Range<Int>, showingHandles: Bool) -> Bool {
        canvas.showsHandles = showingHandles
        editor.select(TextSelection(range))
        return editor.host.isFirstResponder || editor.host.becomeFirstResponder()
    }

    private func tap(_ recognizer: UITapGestureRecognizer) {
        if (editor.host as? UITextView)?.followLink(at: recognizer.location(in: canvas)) == true { return }
        let range = unit(at: recognizer.location(in: canvas), taps: tapCount)
        let old = editor.document.selection.range
        let isOnSelection = editor.isFocused && range.isEmpty && (old == range || old.contains(range.lowerBound))
        // A finger may call for the keyboard that a mouse or the app had no need of.
        if editor.isFocused { editor.host.reloadInputViews() }
        if isOnSelection {
            if !editor.menu.wasShownAtLanding { editor.menu.show() }
        } else if focus(on: range, showingHandles: true), tapCount > 1 {
            editor.menu.show()
        }
    }

    private func hold(_ recognizer: UILongPressGestureRecognizer) {
        let point = recognizer.location(in: canvas)
        switch recognizer.state {
        case .began, .changed:
            guard editor.isFocused || recognizer.state == .began else { return }
            // Text that cannot be edited has no caret to move.
            _ = focus(on: unit(at: point, taps: editor.host.allowsEditing ? 1 : 2), showingHandles: true)
        case .ended: editor.menu.show()
        default: break
        }
    }

    private func click(_ recognizer: UILongPressGestureRecognizer) {
        if recognizer.state == .ended, editor.document.selection.isEmpty,
            (editor.host as? UITextView)?.followLink(at: recognizer.location(in: canvas)) == true
        {
            return
        }
        let range = unit(at: recognizer.location(in: canvas), taps: tapCount)
        if recognizer.state == .began {
            let extends = editor.isFocused && recognizer.modifierFlags.contains(.shift)
            dragBase = extends ? Range(at: editor.document.selection.anchor) : range
            guard focus(on: dragBase, showingHandles: false), extends else { return }
        }
        guard editor.isFocused, recognizer.state == .began || recognizer.state == .changed else { return }
        let isBackward = range.lowerBound < dragBase.lowerBound
        editor.select(
            isBackward
                ? TextSelection(anchor: dragBase.upperBound, head: range.lowerBound)
                : TextSelection(anchor: dragBase.lowerBound, head: max(range.upperBound, dragBase.upperBound)))
    }

    private func dragHandle(_ recognizer: UILongPressGestureRecognizer) {
        guard let handle = recognizer.view as? SelectionHandle else { return }
        let point = recognizer.location(in: canvas)
        handle.isHeld = recognizer.state == .began || recognizer.state == .changed
        switch recognizer.state {
        case .began:
            let range = editor.document.selection.range
            dragBase = Range(at: handle.isStart ? range.upperBound : range.lowerBound)
            grip = handle.center - point
        case .changed:
            let head = canvas.geometry.place(nearestTo: point + grip)
            if head != dragBase.lowerBound { editor.select(TextSelection(anchor: dragBase.lowerBound, head: head)) }
        case .ended: editor.menu.show()
        default: break
        }
    }
}
