import FingertipWayland

/// Fits the screen, with decorations if they are ours to draw, to what the compositor has decided.
@MainActor
final class WindowFrame {
    /// Ctrl+Q and F11, which never reach the app.
    enum Shortcut {
        case quit, toggleFullscreen

        init?(_ key: KeyChange) {
            guard key.phase == .down else { return nil }
            let letter = key.charactersIgnoringModifiers
            // A layout without Latin letters has Q where a US keyboard does.
            let isQ = letter == "q" || (key.code == .keyboardQ && letter.allSatisfy { !$0.isASCII })
            if isQ, key.modifiers.subtracting(.alphaShift) == .control {
                self = .quit
            } else if key.code == .keyboardF11 {
                self = .toggleFullscreen
            } else {
                return nil
            }
        }
    }

    private(set) var layout = SurfaceLayout(size: .zero, geometry: .zero, minimumSize: .zero, scale: 1)

    private let window: WaylandWindow
    private let screen: UIScreen
    private let configuration: AppConfiguration
    /// The size to go back to when the compositor leaves the choice to us.
    private var floatingSize: CGSize
    private let leastSize: CGSize
    private var applied: (state: WindowState, scale: CGFloat)?

    init(window: WaylandWindow, screen: UIScreen, configuration: AppConfiguration) {
        self.window = window
        self.screen = screen
        self.configuration = configuration
        floatingSize = configuration.size ?? configuration.phoneSize ?? AppConfiguration.defaultSize
        leastSize = CGSize(
            width: min(configuration.minimumSize.width, floatingSize.width).rounded(),
            height: min(configuration.minimumSize.height, floatingSize.height).rounded())
        update()
    }

    func update() {
        let state = window.surface.toplevel.state
        let scale = window.surface.scale
        guard applied?.state != state || applied?.scale != scale else { return }
        if configuration.isLocked, applied?.state.isFullscreen == true, !state.isFullscreen {
            window.surface.toplevel.setFullscreen(true)
        }
        applied = (state, scale)

        let isDecorated = !state.isFullscreen && !state.isDecoratedByServer && !configuration.isLocked
        let bar = isDecorated ? TitleBar.height : 0
        let margin = isDecorated && state.isFloating ? DecorationWindow.resizeMargin : 0
        let content = contentSize(for: state, below: bar)
        if state.isFloating { floatingSize = content }

        let geometry = CGRect(x: margin, y: margin, width: content.width, height: content.height + bar)

        let newLayout = SurfaceLayout(
            size: geometry.insetBy(dx: -margin, dy: -margin).size, geometry: geometry,
            minimumSize: CGSize(width: leastSize.width, height: leastSize.height + bar),
            scale: scale)
        if isDecorated != (screen.backdrop != nil) {
            screen.backdrop = isDecorated ? DecorationWindow(window: window, title: configuration.title) : nil
        }
        (screen.backdrop as? DecorationWindow)?.show(state, margin: margin)
        guard newLayout != layout else { return }
        layout = newLayout
        screen.resize(
            surface: layout.size, insets: UIEdgeInsets(top: margin + bar, left: margin, bottom: margin, right: margin),
            scale: scale)
    }

    func perform(_ shortcut: Shortcut) {
        switch shortcut {
        case .quit: UIApplication.shared.quit()
        case .toggleFullscreen:
            window.surface.toplevel.setFullscreen(applied?.state.isFullscreen != true || configuration.isLocked)
        }
    }

    private func contentSize(for state: WindowState, below bar: CGFloat) -> CGSize {
        func side(_ side: (CGSize) -> CGFloat, bar: CGFloat) -> CGFloat {
            let given = side(state.size)
            let own = side(floatingSize)
            let room = side(state.bounds)
            // Weston 10 lets the mouse drag a window below its minimum size.
            if given > 0 { return max(state.isFloating ? side(leastSize) : 1, given - bar) }
            let fitsRoom = room > 0 && configuration.size == nil
            return max(1, fitsRoom ? min(own, room - bar) : own).rounded()
        }
        return CGSize(width: side(\.width, bar: 0), height: side(\.height, bar: bar))
    }
}
