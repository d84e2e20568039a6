import FingertipGeometry
import FingertipInput

/// A whole recording in memory, which can be cut down to what still makes an app fail.
package struct TouchScript {
    /// What is kept or left out as one: a contact from down to up, all presses of a key, or one other entry.
    private enum Part: Hashable {
        case contact(Int)
        case key(UIKeyboardHIDUsage)
        case entry(Int)
    }

    /// Longer than any of the toolkit's own transitions.
    private static let shortPause: TimeInterval = 1

    package let size: CGSize
    package var entries: [Recording.Entry]

    package init(size: CGSize, entries: [Recording.Entry] = []) {
        self.size = size
        self.entries = entries
    }

    package init(reading recording: Recording) throws(RecordingError) {
        self.init(size: recording.size)
        while let entry = try recording.next() { entries.append(entry) }
    }

    package var touchCount: Int {
        parts.count { if case .contact = $0 { true } else { false } }
    }

    package func write(to path: String) throws(RecordingError) {
        let writer = try TraceWriter(path: path)
        try writer.writeHeader(size: size)
        for entry in entries { try writer.write(entry) }
    }

    /// Returns a script from which no one part can be taken, nor any long pause, without losing the failure.
    package func shrunk(while stillFails: (TouchScript) throws -> Bool) rethrows -> TouchScript {
        var best = try withoutNeedlessParts(stillFails)
        var index = 0
        while index < best.entries.count {
            if let quicker = best.shorteningPause(before: index), try stillFails(quicker) { best = quicker }
            index += 1
        }
        return best
    }

    /// Delta debugging: takes out runs of parts, from half of them down to single ones.
    private func withoutNeedlessParts(_ stillFails: (TouchScript) throws -> Bool) rethrows -> TouchScript {
        var kept = parts
        var runLength = max(1, kept.count / 2)
        while true {
            let countBefore = kept.count
            // From the end, since a late part seldom leads to anything that an early one needs.
            var end = kept.count
            while end > 0 {
                let run = max(0, end - runLength)..<end
                var rest = kept
                rest.removeSubrange(run)
                if try stillFails(keeping(Set(rest))) { kept = rest }
                end = run.lowerBound
            }
            if runLength == 1, kept.count == countBefore { return keeping(Set(kept)) }
            runLength = max(1, runLength / 2)
        }
    }

    /// In the order in which they begin.
    private var parts: [Part] {
        var seen: Set<Part> = []
        return entries.enumerated().flatMap { index, entry -> [Part] in
            guard case .input(let frame) = entry, frame.edit == nil else { return [.entry(index)] }
            return frame.key.map { [.key($0.code)] } ?? frame.changes.map { .contact($0.contact.id) }
        }.filter { seen.insert($0).inserted }
    }

    private func keeping(_ parts: Set<Part>) -> TouchScript {
        let kept = entries.enumerated().compactMap { index, entry -> Recording.Entry? in
            guard case .input(var frame) = entry, frame.edit == nil else {
                return parts.contains(.entry(index)) ? entry : nil
            }
            if let key = frame.key { return parts.contains(.key(key.code)) ? entry : nil }
            frame.changes.removeAll { !parts.contains(.contact($0.contact.id)) }
            return frame.changes.isEmpty ? nil : .input(frame)
        }
        return TouchScript(size: size, entries: kept)
    }

    private func shorteningPause(before index: Int) -> TouchScript? {
        let excess = entries[index].time - (index > 0 ? entries[index - 1].time : 0) - Self.shortPause
        guard excess > Self.shortPause / 2 else { return nil }
        var quicker = self
        for later in index..<entries.count {
            quicker.entries[later] =
                switch entries[later] {
                case .input(let frame): .input(frame.applying(.identity, delay: -excess))
                case .resize(let size, let time): .resize(size, time: time - excess)
                }
        }
        return quicker
    }
}
