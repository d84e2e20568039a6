import FingertipGeometry
import FingertipInput
import FingertipNesting
import FingertipRecordings
import Glibc

/// Turns a recording's entries back into what a touchscreen, a mouse and a keyboard send.
struct Player {
    /// BTN_LEFT. The other buttons follow in the order of a sample's bits.
    private static let firstButton: UInt32 = 0x110

    /// Those that the recording uses. A program may look different when it finds a mouse or a keyboard.
    let devices: ParentSeat.Devices
    private let screen: CGSize
    private var recordedSize: CGSize
    private var typist: Typist
    private var fingers: [Contact: (number: Int, place: CGPoint)] = [:]
    private var buttons: UInt8 = 0
    /// Where each imaginary finger of the wheel is, in the recording.
    private var wheel: [Contact: CGPoint] = [:]

    init(_ script: TouchScript, screen: CGSize) throws(DriveError) {
        let frames = script.entries.compactMap { if case .input(let frame) = $0 { frame } else { nil } }
        let changes = frames.lazy.flatMap(\.changes)
        let hasMouse = changes.contains(where: \.contact.playsAsMouse)
        let hasKeys =
            frames.contains { $0.key != nil || $0.edit != nil } || changes.contains { !$0.sample.modifiers.isEmpty }
        devices = [.touchscreen, hasMouse ? .mouse : [], hasKeys ? .keyboard : []]
        typist = try Typist(for: frames)
        recordedSize = script.size
        self.screen = screen
    }

    var keymap: String { typist.keymap }

    var fingerPlaces: [CGPoint] { fingers.values.sorted { $0.number < $1.number }.map(\.place) }

    /// Returns whether that cancelled the touches, after which the program needs a moment.
    mutating func play(_ entry: Recording.Entry, on seat: ParentSeat) -> Bool {
        guard case .input(let frame) = entry else {
            if case .resize(let size, _) = entry { recordedSize = size }
            return false
        }
        if let key = frame.key { typist.play(key, at: frame.time, on: seat) }
        if let edit = frame.edit { typist.play(edit, on: seat) }
        if let change = frame.changes.last { seat.impliedModifiers = change.sample.modifiers }
        let others = frame.changes.filter(\.contact.playsAsMouse)
        for change in others where [.touch, .hover].contains(change.contact.role) { moveMouse(change, on: seat) }
        turnWheel(others.filter { [.scroll, .transform].contains($0.contact.role) }, on: seat)
        return moveFingers(frame.changes.filter(\.contact.playsAsFinger), on: seat)
    }

    private func onScreen(_ place: CGPoint) -> CGPoint {
        CGPoint(
            x: (place.x * screen.width / recordedSize.width).clamped(to: 0...screen.width - 0.01),
            y: (place.y * screen.height / recordedSize.height).clamped(to: 0...screen.height - 0.01))
    }

    private mutating func moveFingers(_ changes: [ContactChange], on seat: ParentSeat) -> Bool {
        var isFrameOpen = false
        defer { if isFrameOpen { seat.endTouchFrame() } }
        for change in changes {
            let place = onScreen(change.sample.location)
            let taken = fingers.values.map(\.number)
            let free = change.phase == .began ? (0...).first { !taken.contains($0) } : nil
            guard let number = fingers[change.contact]?.number ?? free else { continue }
            fingers[change.contact] = change.phase == .ended ? nil : (number, place)
            switch change.phase {
            case .began: seat.putDown(finger: number, at: place)
            case .moved: seat.move(finger: number, to: place)
            case .ended: seat.lift(finger: number)
            case .cancelled:
                // Wayland can only cancel all.
                fingers = [:]
                seat.cancelTouches()
                isFrameOpen = false
                return true
            }
            isFrameOpen = true
        }
        return false
    }

    private mutating func moveMouse(_ change: ContactChange, on seat: ParentSeat) {
        let isOver = change.phase == .ended || change.phase == .cancelled
        if !isOver { seat.point(at: onScreen(change.sample.location)) }
        guard change.contact.role == .touch else { return }
        let now = isOver ? 0 : change.sample.buttons
        for bit in 0..<UInt32(UInt8.bitWidth) where (buttons ^ now) >> bit & 1 == 1 {
            seat.set(button: Self.firstButton + bit, isDown: now >> bit & 1 == 1)
        }
        buttons = now
    }

    private mutating func turnWheel(_ changes: [ContactChange], on seat: ParentSeat) {
        let before = wheel
        for change in changes {
            wheel[change.contact] = [.began, .moved].contains(change.phase) ? change.sample.location : nil
        }
        let contacts = wheel.keys.sorted { $0.id < $1.id }
        guard let last = changes.last, let first = contacts.first, let place = wheel[first],
            let center = contacts.compactMap({ wheel[$0] }).centroid
        else { return }
        guard let earlier = before[first] else { return seat.point(at: onScreen(center)) }
        guard first.role == .transform else { return seat.turnWheel(by: (earlier - place) * (1 / Wheel.pointsPerUnit)) }
        let from = earlier - center
        let to = place - center
        guard from.length > 0, to.length > 0 else { return }
        let units =
            last.sample.modifiers.contains(.control)
            ? log(from.length / to.length) / Wheel.zoomPerUnit
            : (to.angle - from.angle).remainder(dividingBy: 2 * .pi) / Wheel.radiansPerUnit
        seat.turnWheel(by: CGPoint(x: 0, y: units))
    }
}

extension Contact {
    private var isOfMouse: Bool { tool == .mouse || tool == .wheel }

    fileprivate var playsAsMouse: Bool { isOfMouse && !playsAsFinger }

    /// Weston passes on neither pens nor a touchpad's pinches.
    fileprivate var playsAsFinger: Bool { role == .touch ? !isOfMouse : role == .transform && tool == .mouse }
}
