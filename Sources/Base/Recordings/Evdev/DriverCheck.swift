import FingertipGeometry

/// Finds what a driver gets wrong in its events. The touches no longer show it, since reading them mends it.
struct DriverCheck {
    /// A sensor often reaches a little past its declared range.
    private static let allowance: CGFloat = 0.1

    private let surface: (x: EvdevDevice.Axis, y: EvdevDevice.Axis)?
    private var greatest = (x: Int32.min, y: Int32.min)
    private var strayCount = 0
    private var frameCount = 0
    private var emptyPressCount = 0
    private var pressCount = 0

    init(of device: EvdevDevice) { surface = device.surface }

    /// A multitouch device repeats one contact on the plain axes, which may have other ranges.
    mutating func handle(_ frame: [EvdevEvent], isMultitouch: Bool) {
        let presses = frame.filter { $0.code == .touch }.map { $0.value != 0 }
        if presses.contains(true) { pressCount += 1 }
        if presses.first == true, presses.last == false { emptyPressCount += 1 }
        guard let surface else { return }
        let xs = frame.filter { $0.code == (isMultitouch ? .contactX : .x) }.map(\.value)
        let ys = frame.filter { $0.code == (isMultitouch ? .contactY : .y) }.map(\.value)
        guard !xs.isEmpty || !ys.isEmpty else { return }
        frameCount += 1
        greatest = (xs.reduce(greatest.x, max), ys.reduce(greatest.y, max))
        if !xs.allSatisfy({ Self.fits($0, surface.x) }) || !ys.allSatisfy({ Self.fits($0, surface.y) }) {
            strayCount += 1
        }
    }

    var faults: [Fault] {
        let empty =
            emptyPressCount >= 3 && 2 * emptyPressCount > pressCount
            ? Fault.pressesInOneFrame(count: emptyPressCount).seen(emptyPressCount) : nil
        return [beyondRange, empty].compactMap(\.self)
    }

    private var beyondRange: Fault? {
        guard let (x, y) = surface, strayCount >= 2, 100 * strayCount >= frameCount else { return nil }
        let areSwapped =
            Self.fits(greatest.x, y) && Self.fits(greatest.y, x) && Self.fits(greatest.x, x) != Self.fits(greatest.y, y)
        let finding =
            "x reaches \(greatest.x) of \(x.maximum) and y \(greatest.y) of \(y.maximum); \(strayCount) of \(frameCount) reports lie outside."
        return Fault.beyondRange(finding, areSwapped: areSwapped).seen(strayCount)
    }

    private static func fits(_ value: Int32, _ axis: EvdevDevice.Axis) -> Bool {
        (-allowance...1 + allowance).contains((CGFloat(value) - CGFloat(axis.minimum)) / axis.length)
    }
}
