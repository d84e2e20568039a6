import Fingertip
import FingertipPaintDocument

/// The bars above and below the canvas. In a narrow window, what does not fit goes into a third.
@MainActor
final class PaintControls {
    /// What the buttons show.
    struct State {
        var ink = Ink.white
        var radius: CGFloat = 10
        var tool = Tool.brush
        var stamp = Stamp.star
        var mixedInk: Ink?
        var canUndo = false
        var canRedo = false
        var isTracing = false
        var isEnlarged = false
    }

    private static let radii: [CGFloat] = [4, 10, 22]

    let colorBar: ColorBar
    private let toolBar = ToolBar(leavesRoomForWayHome: true)
    private let extraBar = ToolBar(leavesRoomForWayHome: false)
    private let history: [IconButton]
    private let brushes: [IconButton]
    private let pages: [IconButton]
    private let tools: [IconButton]

    init(onPress: @escaping @MainActor (Icon) -> Void, onChoose: @escaping @MainActor (Ink) -> Void) {
        func buttons(_ icons: [Icon]) -> [IconButton] { icons.map { icon in IconButton(icon) { onPress(icon) } } }
        history = buttons([.undo, .redo])
        brushes = buttons(Self.radii.map(Icon.brush) + [.eraser])
        pages = buttons([.letters, .picture, .gallery])
        tools = buttons([.zoom, .colors(nil), .fill, .stamp(.star)])
        colorBar = ColorBar(onChoose: onChoose)
    }

    var bars: [UIView] { [toolBar, extraBar, colorBar] }

    static func barHeight(in room: CGRect) -> CGFloat { min(72, max(44, (room.height * 0.15 / 2).rounded(.down) * 2)) }

    /// Places the bars, and returns the room between them.
    func layOut(in room: CGRect) -> CGRect {
        let isNarrow = room.width < ColorBar.fullWidth
        let bar = Self.barHeight(in: room)
        let extra = isNarrow ? min(56, bar) : 0
        toolBar.groups = [history, brushes] + (isNarrow ? [] : [pages])
        extraBar.groups = isNarrow ? [tools, pages] : []
        colorBar.sideButtons = isNarrow ? [] : tools
        extraBar.isHidden = !isNarrow
        toolBar.frame = CGRect(x: 0, y: 0, width: room.width, height: bar)
        extraBar.frame = CGRect(x: 0, y: room.height - bar - extra, width: room.width, height: extra)
        colorBar.frame = CGRect(x: 0, y: room.height - bar, width: room.width, height: bar)
        return CGRect(x: 0, y: bar, width: room.width, height: max(0, extraBar.frame.minY - bar))
    }

    func show(_ state: State) {
        colorBar.chosen = state.ink
        for button in history + brushes + pages + tools {
            switch button.icon {
            case .undo: button.isEnabled = state.canUndo
            case .redo: button.isEnabled = state.canRedo
            case .brush(let radius): button.isSelected = radius == state.radius
            case .eraser: button.isSelected = state.ink == .eraser
            case .letters: button.isSelected = state.isTracing
            case .fill: button.isSelected = state.tool == .fill
            case .zoom:
                button.isSelected = state.tool == .zoom
                button.ground = state.isEnlarged ? .raised : nil
            case .stamp:
                button.icon = .stamp(state.stamp)
                button.isSelected = state.tool == .stamp(state.stamp)
            case .colors:
                button.icon = .colors(state.mixedInk)
                button.isSelected = state.ink == state.mixedInk
            default: break
            }
            if [.eraser, .picture, .fill, .zoom, .stamp(state.stamp)].contains(button.icon) {
                button.isEnabled = !state.isTracing
            }
        }
    }
}
