import CFingertipAtk
import FingertipGeometry
import FingertipToolkit

/// Answers for the node behind one of ATK's objects, or with `otherwise` if that has gone. ATK calls on the main thread.
private func ask<Answer>(_ object: (some Any)?, otherwise: Answer, _ body: @MainActor (Node) -> Answer) -> Answer {
    let address = object.map { unsafeBitCast($0, to: UInt.self) }
    nonisolated(unsafe) var answer = otherwise
    MainActor.assumeIsolated {
        if let node = address.flatMap({ UnsafeMutableRawPointer(bitPattern: $0) }).flatMap({
            AccessibilityBridge.shared?.nodes[$0]
        }) {
            answer = body(node)
        }
    }
    return answer
}

private func fill<Table>(_ table: UnsafeMutableRawPointer?, as type: Table.Type, _ body: (inout Table) -> Void) {
    if let table { body(&table.assumingMemoryBound(to: Table.self).pointee) }
}

private func retained(_ object: UnsafeMutablePointer<AtkObject>?) -> UnsafeMutablePointer<AtkObject>? {
    object.map { g_object_ref($0).assumingMemoryBound(to: AtkObject.self) }
}

/// The GObject classes of our nodes, whose methods all lead back to a `Node`.
@MainActor
enum NodeClasses {
    private static let base = register("FingertipNode", under: atk_object_get_type(), with: [], setUp: Tables.object)
    private static let window = register(
        "FingertipWindow", under: base,
        with: [(atk_component_get_type(), Tables.component), (atk_window_get_type(), nil)])
    private static let plain = register(
        "FingertipElement", under: base,
        with: [(atk_component_get_type(), Tables.component), (atk_action_get_type(), Tables.action)])
    private static let number = register("FingertipNumber", under: plain, with: [(atk_value_get_type(), Tables.value)])
    private static let text = register(
        "FingertipText", under: plain,
        with: [(atk_text_get_type(), Tables.text), (atk_editable_text_get_type(), Tables.editableText)])

    static func type(for kind: Node.Kind) -> GType {
        switch kind {
        case .application: base
        case .window: window
        case .plain: plain
        case .number: number
        case .text: text
        }
    }

    /// Tells ATK where the tree starts.
    static func adoptRoot() { Tables.utilities(g_type_class_ref(atk_util_get_type()), nil) }

    private static func register(
        _ name: String, under parent: GType, with interfaces: [(GType, GInterfaceInitFunc?)],
        setUp: GClassInitFunc? = nil
    ) -> GType {
        let type = g_type_register_static_simple(
            parent, name, guint(MemoryLayout<AtkObjectClass>.size), setUp, guint(MemoryLayout<AtkObject>.size), nil,
            GTypeFlags(rawValue: 0))
        for (interface, setUp) in interfaces {
            var info = GInterfaceInfo(interface_init: setUp, interface_finalize: nil, interface_data: nil)
            g_type_add_interface_static(type, interface, &info)
        }
        return type
    }
}

/// What fills in each table of methods.
private enum Tables {
    static let utilities: GClassInitFunc = { table, _ in
        fill(table, as: AtkUtilClass.self) {
            $0.get_root = {
                UnsafeMutablePointer(
                    bitPattern: MainActor.assumeIsolated {
                        Int(bitPattern: AccessibilityBridge.shared?.application.object)
                    })
            }
            $0.get_toolkit_name = { g_intern_string("Fingertip") }
            $0.get_toolkit_version = { g_intern_string("1") }
        }
    }

    static let object: GClassInitFunc = { table, _ in
        fill(table, as: AtkObjectClass.self) {
            $0.get_n_children = { ask($0, otherwise: 0) { Int32(clamping: $0.children.count) } }
            $0.ref_child = { object, index in
                ask(object, otherwise: nil) { retained($0.children.element(at: index)?.object) }
            }
            $0.get_index_in_parent = {
                ask($0, otherwise: -1) { node in Int32(node.parent?.children.firstIndex { $0 === node } ?? -1) }
            }
            $0.ref_state_set = { object in
                let set = atk_state_set_new()
                for state in ask(object, otherwise: [ATK_STATE_DEFUNCT.rawValue], { $0.states }) {
                    atk_state_set_add_state(set, AtkStateType(state))
                }
                return set
            }
        }
    }

    static let component: GInterfaceInitFunc = { table, _ in
        fill(table, as: AtkComponentIface.self) {
            $0.get_extents = { object, x, y, width, height, space in
                let frame = ask(object, otherwise: CGRect.zero) { node in
                    let origin = space == ATK_XY_PARENT ? node.parent?.frame.origin ?? .zero : .zero
                    return node.frame.offsetBy(dx: -origin.x, dy: -origin.y)
                }
                for (result, value) in [(x, frame.minX), (y, frame.minY), (width, frame.width), (height, frame.height)]
                {
                    result?.pointee = Int32(value.rounded().clamped(to: -1e9...1e9))
                }
            }
            $0.grab_focus = { object in
                ask(object, otherwise: 0) { node in
                    if node.kind == .text { node.element?.becomeFirstResponder() }
                    AccessibilityBridge.shared?.moveFocus(to: node.element)
                    return 1
                }
            }
            $0.scroll_to = { object, _ in
                ask(object, otherwise: 0) { $0.element?.scrollIntoSightForAccessibility() == true ? 1 : 0 }
            }
        }
    }

    static let action: GInterfaceInitFunc = { table, _ in
        fill(table, as: AtkActionIface.self) {
            $0.get_n_actions = { ask($0, otherwise: 0) { Int32(clamping: $0.actions.count) } }
            $0.get_name = { object, index in
                g_intern_string(ask(object, otherwise: "") { $0.actions.element(at: index)?.name ?? "" })
            }
            $0.get_localized_name = $0.get_name
            $0.do_action = { object, index in
                ask(object, otherwise: 0) { node in
                    // A client may be a moment behind, and must not reach what a sheet has covered since.
                    AccessibilityBridge.shared?.refresh()
                    defer { AccessibilityBridge.shared?.setNeedsRefresh() }
                    return node.actions.element(at: index)?.perform() == true ? 1 : 0
                }
            }
        }
    }

    static let value: GInterfaceInitFunc = { table, _ in
        fill(table, as: AtkValueIface.self) {
            $0.get_value_and_text = { object, value, text in
                value?.pointee = ask(object, otherwise: 0) { $0.element?.accessibilityDefaultsIfAny?.range?.value ?? 0 }
                text?.pointee = g_strdup(ask(object, otherwise: "") { $0.element?.accessibilityValue ?? "" })
            }
            $0.get_range = { object in
                let limits = ask(object, otherwise: 0...0) {
                    $0.element?.accessibilityDefaultsIfAny?.range?.limits ?? 0...0
                }
                return atk_range_new(limits.lowerBound, limits.upperBound, nil)
            }
            $0.set_value = { object, value in
                ask(object, otherwise: ()) { ($0.element as? any AccessiblyAdjustable)?.adjust(to: value) }
            }
        }
    }

    static let text: GInterfaceInitFunc = { table, _ in
        fill(table, as: AtkTextIface.self) {
            $0.get_character_count = { ask($0, otherwise: 0) { Int32(clamping: $0.text.count) } }
            $0.get_caret_offset = { ask($0, otherwise: 0) { Int32(clamping: $0.caret) } }
            $0.get_character_at_offset = { object, index in
                ask(object, otherwise: 0) { $0.text.element(at: index)?.value ?? 0 }
            }
            $0.get_text = { object, start, end in
                ask(object, otherwise: nil) {
                    let upToEnd = $0.text.prefix(end < 0 ? Int.max : Int(end))
                    return upToEnd.dropFirst(max(0, Int(start))).copiedForATK()
                }
            }
            $0.get_string_at_offset = { object, offset, unit, start, end in
                ask(object, otherwise: []) { $0.text }.piece(at: offset, unit: unit, start: start, end: end)
            }
            $0.get_text_at_offset = { object, offset, boundary, start, end in
                let units = [ATK_TEXT_GRANULARITY_CHAR, ATK_TEXT_GRANULARITY_WORD, ATK_TEXT_GRANULARITY_WORD]
                let unit = units.element(at: Int32(clamping: boundary.rawValue)) ?? ATK_TEXT_GRANULARITY_LINE
                return ask(object, otherwise: []) { $0.text }.piece(at: offset, unit: unit, start: start, end: end)
            }
        }
    }

    static let editableText: GInterfaceInitFunc = { table, _ in
        fill(table, as: AtkEditableTextIface.self) {
            $0.set_text_contents = { object, text in
                let text = text.map { String(cString: $0) } ?? ""
                ask(object, otherwise: ()) { ($0.element as? any AccessiblyEditable)?.replaceAllText(with: text) }
            }
        }
    }
}

extension Array {
    fileprivate func element(at index: Int32) -> Element? { indices.contains(Int(index)) ? self[Int(index)] : nil }
}

extension Sequence<Unicode.Scalar> {
    fileprivate func copiedForATK() -> UnsafeMutablePointer<CChar>? { g_strdup(String(String.UnicodeScalarView(self))) }
}

extension [Unicode.Scalar] {
    /// The character, word or paragraph around a place, with whatever ends it.
    fileprivate func piece(
        at offset: Int32, unit: AtkTextGranularity, start: UnsafeMutablePointer<Int32>?,
        end: UnsafeMutablePointer<Int32>?
    ) -> UnsafeMutablePointer<CChar>? {
        func ends(_ scalar: Unicode.Scalar) -> Bool {
            unit == ATK_TEXT_GRANULARITY_CHAR || scalar == "\n"
                || (unit == ATK_TEXT_GRANULARITY_WORD && scalar.properties.isWhitespace)
        }
        let place = Swift.min(Swift.max(0, Int(offset)), count)
        let first = self[..<place].lastIndex(where: ends).map { $0 + 1 } ?? 0
        let range = first..<(self[place...].firstIndex(where: ends).map { $0 + 1 } ?? count)
        start?.pointee = Int32(clamping: range.lowerBound)
        end?.pointee = Int32(clamping: range.upperBound)
        return self[range].copiedForATK()
    }
}
