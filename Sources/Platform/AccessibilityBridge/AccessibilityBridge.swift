import CFingertipAtk
import FingertipEnvironment
import FingertipPosix
import FingertipToolkit
import Glibc

/// Shows a screen's elements to the clients of AT-SPI. It keeps a tree of ATK objects, and ATK's bridge speaks for them.
@MainActor
package final class AccessibilityBridge: AccessibilityListener {
    /// ATK's callbacks carry no context, and it allows one tree in a process.
    private(set) static var shared: AccessibilityBridge?

    /// While the screen moves, the tree follows it this often.
    private static let refreshInterval = 0.1

    let screen: UIScreen
    private(set) var nodes: [UnsafeMutableRawPointer: Node] = [:]
    let application = Node(.application)
    let window = Node(.window)

    private var nodesByElement: [UIResponder: Node] = [:]
    private weak var focus: UIResponder?
    private weak var knownResponder: UIResponder?
    private var pendingRefresh: DelayedAction?
    private var isActive = false

    /// Loads ATK's bridge and joins the accessibility bus, or returns nil with a warning.
    package static func start(for screen: UIScreen, name: String, title: String) -> AccessibilityBridge? {
        typealias Start = @convention(c) (UnsafeMutableRawPointer?, UnsafeMutableRawPointer?) -> Int32
        guard shared == nil else { return nil }
        // Loaded only now, since it brings D-Bus, X11 and more with it.
        guard let library = dlopen("libatk-bridge-2.0.so.0", RTLD_NOW),
            let start = dlsym(library, "atk_bridge_adaptor_init")
        else {
            Program.warn("screen readers cannot read this app: install libatk-bridge2.0-0")
            return nil
        }
        let bridge = AccessibilityBridge(for: screen, name: name, title: title)
        shared = bridge
        bridge.refresh()
        NodeClasses.adoptRoot()
        if unsafeBitCast(start, to: Start.self)(nil, nil) != 0 {
            Program.warn("screen readers cannot read this app: it found no accessibility bus")
        }
        return bridge
    }

    private init(for screen: UIScreen, name: String, title: String) {
        self.screen = screen
        for (node, name) in [(application, name), (window, title)] {
            nodes[node.object] = node
            atk_object_set_name(node.object, name)
        }
        application.setChildren([window])
        screen.accessibilityListener = self
        let formerObserver = screen.dispatcher.touchObserver
        screen.dispatcher.touchObserver = { [weak self] touch in
            formerObserver?(touch)
            if touch.phase == .began { self?.focus(under: touch) }
        }
    }

    /// Call it when the screen may have changed.
    package func setNeedsRefresh() {
        guard pendingRefresh == nil else { return }
        pendingRefresh = DelayedAction(after: Self.refreshInterval) { [weak self] in self?.refresh() }
    }

    package func setActive(_ isActive: Bool) {
        guard isActive != self.isActive else { return }
        self.isActive = isActive
        window.setStates(Node.windowStates.union(isActive ? [ATK_STATE_ACTIVE.rawValue] : []))
        window.emit(isActive ? "activate" : "deactivate")
    }

    package func announce(_ text: String) {
        // The signal came with ATK 2.46.
        guard g_signal_lookup("announcement", atk_object_get_type()) != 0 else { return }
        text.withCString { window.emit("announcement", $0) }
    }

    package func moveFocus(to element: UIResponder?) {
        let first = { self.screen.dispatcher.keyWindow?.accessibleDescendants.first(where: \.isAccessibilityElement) }
        focus = element ?? screen.dispatcher.keyWindow?.focus.responder ?? first()
        setNeedsRefresh()
    }

    func refresh() {
        pendingRefresh.take()?.cancel()
        let responder = screen.dispatcher.keyWindow?.focus.responder
        if responder !== knownResponder, let responder { focus = responder }
        knownResponder = responder
        var former = nodesByElement
        nodesByElement = [:]
        func update(_ parent: Node, with elements: [UIResponder]) {
            let children = elements.compactMap { element -> Node? in
                guard nodesByElement[element] == nil else { return nil }
                let kept = former[element]?.kind == Node.Kind(of: element) ? former.removeValue(forKey: element) : nil
                let node = kept ?? Node(Node.Kind(of: element), showing: element)
                nodesByElement[element] = node
                nodes[node.object] = node
                node.describe(isFocused: element === focus && kept != nil)
                update(node, with: element.accessibleChildren)
                return node
            }
            parent.setChildren(children)
        }
        update(window, with: screen.windows.flatMap(\.accessibleChildren))
        // A new element gets the focus only once it is in the tree, so that clients hear of that.
        focus.flatMap { nodesByElement[$0] }?.describe(isFocused: true)
        for node in former.values {
            node.retire()
            nodes[node.object] = nil
        }
    }

    /// What a finger lands on is read out, since no desktop lets a screen reader explore a touchscreen.
    private func focus(under touch: UITouch) {
        guard let view = touch.view else { return }
        let place = touch.location(in: nil)
        // The parts of a control, such as segments, leave their touches to the control.
        let part = view.accessibleChildren.first { $0.isAccessibilityElement && $0.accessibilityFrame.contains(place) }
        let around = sequence(first: view, next: \.superview).first { nodesByElement[$0] != nil }
        guard let element = part ?? around else { return }
        focus = element
        refresh()
    }
}
