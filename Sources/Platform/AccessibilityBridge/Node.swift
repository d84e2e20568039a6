import CFingertipAtk
import FingertipGeometry
import FingertipToolkit

/// Owns the ATK object of one element, and tells clients how the element changes.
@MainActor
final class Node {
    /// Each has a class, with the interfaces that suit it.
    enum Kind {
        case application, window, plain, number, text

        @MainActor init(of element: UIResponder) {
            let defaults = element.accessibilityDefaultsIfAny
            let isText = defaults?.role == .textField || defaults?.role == .secureTextField
            self = isText ? .text : defaults?.range != nil ? .number : .plain
        }
    }

    static let windowStates = Set(
        [ATK_STATE_ENABLED, ATK_STATE_SENSITIVE, ATK_STATE_VISIBLE, ATK_STATE_SHOWING].map(\.rawValue))

    let kind: Kind
    nonisolated(unsafe) let object: UnsafeMutablePointer<AtkObject>
    private(set) weak var element: UIResponder?
    private(set) weak var parent: Node?
    private(set) var children: [Node] = []
    private(set) var states: Set<UInt32> = []
    /// Of a text field, with the place of its last change.
    private(set) var text: [Unicode.Scalar] = []
    private(set) var caret = 0

    private var number: Double?

    init(_ kind: Kind, showing element: UIResponder? = nil) {
        self.kind = kind
        self.element = element
        object = UnsafeMutableRawPointer(g_object_new_with_properties(NodeClasses.type(for: kind), 0, nil, nil))
            .assumingMemoryBound(to: AtkObject.self)
        guard element == nil else { return }
        atk_object_set_role(object, kind == .window ? ATK_ROLE_FRAME : ATK_ROLE_APPLICATION)
        states = Self.windowStates
    }

    deinit { g_object_unref(object) }

    /// In the window's surface, which is all that a Wayland client knows of the screen.
    var frame: CGRect {
        guard let screen = AccessibilityBridge.shared?.screen else { return .zero }
        return element?.accessibilityFrame.applying(screen.toSurface) ?? screen.area
    }

    var actions: [(name: String, perform: () -> Bool)] {
        guard let element else { return [] }
        var actions: [(String, () -> Bool)] = []
        let traits = element.accessibilityTraits
        if traits.contains(.adjustable) {
            for (name, step) in [
                ("increase", element.accessibilityIncrement), ("decrease", element.accessibilityDecrement),
            ] {
                actions.append(
                    (
                        name,
                        {
                            step()
                            return true
                        }
                    ))
            }
        } else if element.accessibilityDefaultsIfAny?.role == .listItem
            || (element.isAccessibilityElement && traits != .staticText && traits != .header)
        {
            actions.append(("click", element.activateForAccessibility))
        }
        return actions
            + (element.accessibilityCustomActions ?? []).map { action in
                (action.name, { action.actionHandler?(action) ?? false })
            }
    }

    func describe(isFocused: Bool) {
        guard let element else { return }
        let defaults = element.accessibilityDefaultsIfAny
        let traits = element.accessibilityTraits
        let role = Self.role(for: traits, finer: defaults?.role)
        if atk_object_get_role(object) != role { atk_object_set_role(object, role) }
        // ATK has no value that is text, so it is read after the name, as the description is.
        let spokenValue = kind == .plain && !traits.contains(.toggleButton) ? element.accessibilityValue : nil
        update(element.accessibilityLabel ?? "", atk_object_get_name, atk_object_set_name)
        update(
            [spokenValue, element.accessibilityHint].compactMap(\.self).joined(separator: ". "),
            atk_object_get_description, atk_object_set_description)
        update(element.accessibilityIdentifier ?? "", atk_object_get_accessible_id, atk_object_set_accessible_id)
        setStates(states(of: element, traits: traits, role: role, isFocused: isFocused))
        if kind == .text { setText(Array((element.accessibilityValue ?? "").unicodeScalars)) }
        guard let value = defaults?.range?.value, value != number else { return }
        if number != nil {
            g_object_notify(UnsafeMutableRawPointer(object).assumingMemoryBound(to: GObject.self), "accessible-value")
        }
        number = value
    }

    func setStates(_ new: Set<UInt32>) {
        let changed = new.symmetricDifference(states)
        states = new
        guard parent != nil else { return }
        for state in changed.sorted() {
            atk_object_notify_state_change(object, AtkState(state), new.contains(state) ? 1 : 0)
        }
    }

    func setChildren(_ new: [Node]) {
        for change in new.difference(from: children, by: ===) {
            switch change {
            case .remove(let index, let child, _):
                children.remove(at: index)
                emit("children-changed::remove", UInt32(index), child.object)
            case .insert(let index, let child, _):
                children.insert(child, at: index)
                child.parent = self
                atk_object_set_parent(child.object, object)
                emit("children-changed::add", UInt32(index), child.object)
            }
        }
    }

    /// A client may still hold the object.
    func retire() {
        element = nil
        children = []
        setStates([ATK_STATE_DEFUNCT.rawValue])
    }

    func emit(_ name: String, _ arguments: any CVarArg...) {
        var signal: UInt32 = 0
        var detail: GQuark = 0
        guard g_signal_parse_name(name, NodeClasses.type(for: kind), &signal, &detail, 1) != 0 else { return }
        withVaList(arguments) { g_signal_emit_valist(object, signal, detail, $0) }
    }

    private func update(
        _ text: String, _ get: (UnsafeMutablePointer<AtkObject>?) -> UnsafePointer<CChar>?,
        _ set: (UnsafeMutablePointer<AtkObject>?, UnsafePointer<CChar>?) -> Void
    ) {
        if get(object).map({ String(cString: $0) }) != text { set(object, text) }
    }

    private func setText(_ new: [Unicode.Scalar]) {
        let old = text
        guard new != old else { return }
        let start = zip(old, new).prefix(while: ==).count
        let tail = zip(old[start...].reversed(), new[start...].reversed()).prefix(while: ==).count
        text = new
        caret = new.count - tail
        for (signal, part) in [("text-remove", old[start..<old.count - tail]), ("text-insert", new[start..<caret])]
        where !part.isEmpty {
            String(String.UnicodeScalarView(part)).withCString {
                emit(signal, Int32(clamping: start), Int32(clamping: part.count), $0)
            }
        }
    }

    private func states(of element: UIResponder, traits: UIAccessibilityTraits, role: AtkRole, isFocused: Bool) -> Set<
        UInt32
    > {
        let isEnabled = !traits.contains(.notEnabled)
        let isSelected = traits.contains(.selected)
        let isChecked =
            role == ATK_ROLE_TOGGLE_BUTTON
            ? element.accessibilityValue == "1" : role == ATK_ROLE_RADIO_BUTTON && isSelected
        let conditions: [(AtkStateType, Bool)] = [
            (ATK_STATE_VISIBLE, true),
            (ATK_STATE_SHOWING, frame.intersects(AccessibilityBridge.shared?.screen.area ?? .zero)),
            (ATK_STATE_ENABLED, isEnabled), (ATK_STATE_SENSITIVE, isEnabled), (ATK_STATE_FOCUSABLE, true),
            (ATK_STATE_FOCUSED, isFocused),
            (ATK_STATE_SELECTABLE, role == ATK_ROLE_LIST_ITEM || role == ATK_ROLE_PAGE_TAB),
            (ATK_STATE_SELECTED, isSelected),
            (ATK_STATE_CHECKED, isChecked), (ATK_STATE_EDITABLE, kind == .text),
            (ATK_STATE_MODAL, role == ATK_ROLE_ALERT),
        ]
        return Set(conditions.filter(\.1).map(\.0.rawValue))
    }

    private static func role(for traits: UIAccessibilityTraits, finer: AccessibilityDefaults.Role?) -> AtkRole {
        let byTrait: [(trait: UIAccessibilityTraits, role: AtkRole)] = [
            (.toggleButton, ATK_ROLE_TOGGLE_BUTTON), (.button, ATK_ROLE_PUSH_BUTTON),
            (.keyboardKey, ATK_ROLE_PUSH_BUTTON), (.link, ATK_ROLE_LINK),
            (.header, ATK_ROLE_HEADING), (.adjustable, ATK_ROLE_SLIDER), (.image, ATK_ROLE_IMAGE),
            (.staticText, ATK_ROLE_LABEL), (.tabBar, ATK_ROLE_PAGE_TAB_LIST),
        ]
        return switch finer {
        case .slider: ATK_ROLE_SLIDER
        case .spinButton: ATK_ROLE_SPIN_BUTTON
        case .progressBar: ATK_ROLE_PROGRESS_BAR
        case .textField: ATK_ROLE_ENTRY
        case .secureTextField: ATK_ROLE_PASSWORD_TEXT
        case .list: ATK_ROLE_LIST_BOX
        case .listItem: ATK_ROLE_LIST_ITEM
        case .tab: ATK_ROLE_PAGE_TAB
        case .radioButton: ATK_ROLE_RADIO_BUTTON
        case .menu: ATK_ROLE_MENU
        case .menuItem: ATK_ROLE_MENU_ITEM
        case .alert: ATK_ROLE_ALERT
        case .toolbar: ATK_ROLE_TOOL_BAR
        case nil: byTrait.first { traits.contains($0.trait) }?.role ?? ATK_ROLE_PANEL
        }
    }
}
