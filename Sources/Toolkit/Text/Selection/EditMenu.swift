/// The bar beside a selection that offers to cut, copy and paste, and the app's own commands.
@MainActor
final class EditMenu {
    /// So that a tap which closes the menu does not open it again.
    private(set) var wasShownAtLanding = false

    private unowned let editor: TextEditor
    private var bar: EditMenuBar?

    init(for editor: TextEditor) { self.editor = editor }

    func show() {
        hide()
        let actions = EditAction.allCases.filter { editor.offers($0) }.map { action in
            UIAction(title: action.rawValue) { [weak self] _ in self?.choose(action) }
        }
        var commands: [EditMenuBar.Command] = MenuBuilder.editMenu(of: actions, from: editor.host).map { element in
            (
                element.title,
                { [weak self, weak host = editor.host] in
                    self?.hide()
                    host.map(element.carryOut)
                }
            )
        }
        commands += UIMenuController.shared.commands(for: editor.host) { [weak self] in self?.hide() }
        if editor.isFocused, !commands.isEmpty { bar = EditMenuBar(commands, beside: target) }
    }

    func hide() { bar.take()?.close() }

    func touchDidLand(_ touch: UITouch) {
        wasShownAtLanding = bar != nil
        if touch.window !== bar?.window { hide() }
    }

    private func choose(_ action: EditAction) {
        let host = editor.host
        defer { withExtendedLifetime(host) {} }
        editor.request(action)
        if action == .select || action == .selectAll { show() }
    }

    /// What is seen of the selection.
    private var target: CGRect {
        let canvas = editor.canvas
        let range = editor.document.selection.range
        let ends = canvas.geometry.caretRect(at: range.lowerBound).union(
            canvas.geometry.caretRect(at: range.upperBound))
        let seen = ends.intersects(canvas.visibleRect) ? ends.intersection(canvas.visibleRect) : canvas.visibleRect
        return canvas.convert(seen, to: nil)
    }
}
