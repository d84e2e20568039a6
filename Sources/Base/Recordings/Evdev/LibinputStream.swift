import FingertipGeometry

/// Reads one device of what `libinput record` writes.
final class LibinputStream: EvdevStream {
    private static let deviceLimit = 256
    private static let perfectLikeness = 15

    private(set) var device = EvdevDevice()
    private(set) var notes: [String] = []
    private let scanner: YAMLScanner
    /// The devices before the present one.
    private var index = 0
    private var deviceCount: Int?
    private var numbers: [Int64] = []
    private var upcoming: EvdevEvent?
    private var isDeviceOver = false
    private var isFileOver = false

    /// Whether a line is the first of such a file.
    static func isStart(_ line: String) -> Bool {
        let words = line.prefix { $0 != "#" }.lowercased().split { $0.isWhitespace || $0 == "\"" || $0 == "'" }
        return words.count == 2 && words.first == "version:" && Int(words.last ?? "") != nil
    }

    /// Opens the touchscreen, or failing that the device most like one.
    init(_ lines: LineReader) throws(RecordingError) {
        scanner = YAMLScanner(lines)
        upcoming = try readEvent()
        guard deviceCount != 1 else { return }
        // A pipe cannot be looked through first, so there the first device on a screen has to do.
        let survey = lines.canBeReread ? try LibinputStream(first: lines.reopened()).survey() : []
        let wanted = survey.indices.max { survey[$0].likeness < survey[$1].likeness }
        for (other, found) in survey.enumerated() where other != wanted && found.likeness == Self.perfectLikeness {
            notes.append("a second touchscreen, '\(found.name ?? "not named")', was left out")
        }
        while !isFileOver, wanted.map({ index < $0 }) ?? !device.isDirect { try moveToNextDevice() }
    }

    private init(first lines: LineReader) throws(RecordingError) {
        scanner = YAMLScanner(lines)
        upcoming = try readEvent()
    }

    func next() throws(RecordingError) -> EvdevEvent? {
        guard let event = upcoming.take() else { return try readEvent() }
        return event
    }

    /// Lying on a screen counts for most, then having been used, then having a surface at all.
    private var likenessToTouchscreen: Int {
        let isUsed = upcoming != nil
        guard device.surface != nil else { return isUsed ? 1 : 0 }
        return (device.isDirect ? 8 : 0) + (isUsed ? 4 : 0) + 2 + (device.isMultitouch ? 1 : 0)
    }

    private func survey() throws(RecordingError) -> [(name: String?, likeness: Int)] {
        var found: [(String?, Int)] = []
        do {
            while !isFileOver {
                found.append((device.name, likenessToTouchscreen))
                try moveToNextDevice()
            }
        } catch  where error.isIncompleteLine {}
        return found
    }

    private func moveToNextDevice() throws(RecordingError) {
        while try next() != nil {}
        guard index < Self.deviceLimit else { throw scanner.error("there are more than \(Self.deviceLimit) devices") }
        index = index + 1
        device = EvdevDevice()
        isDeviceOver = false
        upcoming = try readEvent()
    }

    private func readEvent() throws(RecordingError) -> EvdevEvent? {
        while !isDeviceOver {
            guard let item = try scanner.next() else {
                isFileOver = true
                return nil
            }
            let path = scanner.path
            let withinDevice = path.dropFirst(["devices", "-"].count)
            let isInEvent = withinDevice.starts(with: ["events", "-", "evdev", "-"])
            let isInAxis = withinDevice.starts(with: ["evdev", "absinfo"]) && withinDevice.count > 2
            switch item {
            case .scalar(let text) where isInEvent || isInAxis:
                guard let number = Int64(text), numbers.count < 8 else {
                    throw scanner.error("expected five whole numbers, not \(quoted(text))")
                }
                numbers.append(number)
            case .scalar(let text):
                try note(text, at: path)
            case .end where isInEvent:
                return try takeEvent()
            case .end where isInAxis:
                let (minimum, maximum, _, _, resolution) = try takeRow()
                if let code = withinDevice.dropFirst(2).first.flatMap({ UInt16($0) }) {
                    device.axes[.axis(code)] = EvdevDevice.Axis(
                        minimum: Int32(clamping: minimum), maximum: Int32(clamping: maximum),
                        resolution: Int32(clamping: resolution))
                }
            case .end:
                isDeviceOver = path == ["devices", "-"]
            }
        }
        return nil
    }

    private func note(_ text: String, at path: [String]) throws(RecordingError) {
        if path == ["version"], text != "1" {
            throw scanner.error(
                "libinput record format \(quoted(text)) is newer than this program, which reads 1; upgrade it")
        }
        if path == ["ndevices"] { deviceCount = Int(text) }
        if path == ["devices", "-", "evdev", "name"] { device.name = EvdevDevice.tidy(name: text) }
        if path == ["devices", "-", "evdev", "properties", "-"], let property = Int(text), property < 32 {
            device.properties.insert(property)
        }
        if path == ["devices", "-", "evdev", "codes", "1", "-"], let code = UInt16(text) {
            device.declare(EvdevCode(type: 1, number: code))
        }
        if path == ["devices", "-", "udev", "properties", "-"],
            let matrix = text.text(after: "LIBINPUT_CALIBRATION_MATRIX=")
        {
            let m = matrix.split { $0.isWhitespace || $0 == "\"" }.compactMap { Double($0, in: -1e3...1e3) }
            guard m.count == 6 else {
                throw scanner.error("expected six numbers in the calibration matrix, not \(quoted(matrix))")
            }
            device.calibration = CGAffineTransform(a: m[0], b: m[3], c: m[1], d: m[4], tx: m[2], ty: m[5])
        }
    }

    private func takeRow() throws(RecordingError) -> (Int64, Int64, Int64, Int64, Int64) {
        defer { numbers.removeAll(keepingCapacity: true) }
        guard numbers.count == 5 else { throw scanner.error("expected five whole numbers, not \(numbers.count)") }
        return (numbers[0], numbers[1], numbers[2], numbers[3], numbers[4])
    }

    private func takeEvent() throws(RecordingError) -> EvdevEvent {
        let (seconds, microseconds, rawType, rawNumber, rawValue) = try takeRow()
        guard (0...100_000_000_000).contains(seconds), (0..<1_000_000).contains(microseconds),
            let type = UInt16(exactly: rawType), let number = UInt16(exactly: rawNumber),
            let value = Int32(exactly: rawValue)
        else {
            let row = [seconds, microseconds, rawType, rawNumber, rawValue]
            throw scanner.error("\(row) is not seconds, microseconds, type, code and value")
        }
        let time = Double(seconds) + Double(microseconds) / 1e6
        return EvdevEvent(time: time, code: EvdevCode(type: type, number: number), value: value)
    }
}
